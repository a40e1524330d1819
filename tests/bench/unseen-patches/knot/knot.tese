#version 400 core
// A rope of twisted strands, tied as a torus knot.
layout(quads) in;

const float TAU = 6.2831853;

uniform mat4 MVP;
uniform float time;
uniform int windings = 3;   // [1, 8]
uniform int loops = 7;      // [1, 12]
uniform float radius = 0.06; // [0.01, 0.15]

patch in vec2 range;
out vec3 normal;
out vec2 uv;

vec3 curve(float t) {
    float a = TAU * t * float(windings), b = TAU * t * float(loops);
    return vec3((0.65 + 0.25 * cos(b)) * vec2(cos(a), sin(a)), 0.25 * sin(b));
}

void main() {
    float t = mix(range.x, range.y, gl_TessCoord.x);
    vec3 centre = curve(t), ahead = curve(t + 0.001), behind = curve(t - 0.001);
    vec3 T = normalize(ahead - behind);
    vec3 B = normalize(cross(T, ahead + behind));
    vec3 N = cross(B, T);

    float angle = TAU * gl_TessCoord.y;
    float strand = 3.0 * angle + 120.0 * TAU * t + time;
    vec3 outward = cos(angle) * N + sin(angle) * B;
    normal = outward + 0.45 * sin(strand) * cross(T, outward);
    uv = vec2(t, gl_TessCoord.y);
    gl_Position = MVP * vec4(centre + radius * (1.0 + 0.15 * cos(strand)) * outward, 1.0);
}
