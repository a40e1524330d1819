#version 400 core
// Raises continents out of the sphere with a few octaves of value noise.
layout(triangles, fractional_odd_spacing, ccw) in;

uniform mat4 gVP;
uniform float Relief = 0.25; // [0, 0.6]
uniform int Octaves = 5;     // [1, 8]

in vec3 tcPosition[];
out vec3 tePosition;
out float teHeight;

float hash(ivec3 cell) {
    uint h = uint(cell.x + 131 * cell.y + 17161 * cell.z) * 2654435761u;
    h = (h ^ (h >> 15)) * 2246822519u;
    return float(h >> 8) / 16777216.0;
}

float valueNoise(vec3 p) {
    ivec3 c = ivec3(floor(p));
    vec3 f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(mix(hash(c), hash(c + ivec3(1, 0, 0)), f.x),
                   mix(hash(c + ivec3(0, 1, 0)), hash(c + ivec3(1, 1, 0)), f.x), f.y),
               mix(mix(hash(c + ivec3(0, 0, 1)), hash(c + ivec3(1, 0, 1)), f.x),
                   mix(hash(c + ivec3(0, 1, 1)), hash(c + ivec3(1, 1, 1)), f.x), f.y), f.z);
}

void main() {
    vec3 p = normalize(gl_TessCoord.x * tcPosition[0] + gl_TessCoord.y * tcPosition[1] + gl_TessCoord.z * tcPosition[2]);
    float height = 0.0, amplitude = 0.5;
    vec3 q = 2.0 * p + 10.0;
    for (int i = 0; i < Octaves; i++) {
        height += amplitude * (valueNoise(q) - 0.5);
        amplitude *= 0.5;
        q *= 2.1;
    }
    teHeight = height;
    tePosition = p * (0.95 + Relief * max(height, 0.0));
    gl_Position = gVP * vec4(tePosition, 1.0);
}
