#version 400 core
// Each isoline is one hair: v chooses its root, and u runs to its tip.
layout(isolines) in;

uniform mat4 ModelViewMatrix;
uniform float Time;
uniform float HairLength = 0.14; // [0, 0.4]
uniform float Gravity = 0.6;     // [0, 2]

in Corner {
    vec3 position;
    vec3 normal;
} corner[];

out float height;
out float shade;

float random(uint n) {
    n = (n ^ (n >> 15)) * 0x2c1b3c6du;
    n = (n ^ (n >> 12)) * 0x297a2d39u;
    return float(n >> 8) / 16777216.0;
}

void main() {
    uint seed = 3u * (uint(gl_PrimitiveID) * 64u + uint(gl_TessCoord.y * 64.0 + 0.25));
    float r = sqrt(random(seed)), s = random(seed + 1u);
    vec3 w = vec3(1.0 - r, r * (1.0 - s), r * s);
    vec3 p = w.x * corner[0].position + w.y * corner[1].position + w.z * corner[2].position;
    vec3 n = normalize(w.x * corner[0].normal + w.y * corner[1].normal + w.z * corner[2].normal);

    float u = gl_TessCoord.x;
    vec3 force = vec3(0.3 * sin(2.0 * Time + 4.0 * p.y), -Gravity, 0.0);
    height = u;
    shade = 0.7 + 0.3 * random(seed + 2u);
    gl_Position = ModelViewMatrix * vec4(p + HairLength * (u * n + u * u * force), 1.0);
}
