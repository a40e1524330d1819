#version 400 core
// A sum of Gerstner waves.
layout(quads, fractional_even_spacing, cw) in;

uniform mat4 viewProj;
uniform float time;
uniform float steepness = 0.09; // [0, 0.16]

in vec3 cornerPos[];
out vec3 fragPos;
out vec3 fragNormal;

void main() {
    vec3 rest = mix(mix(cornerPos[0], cornerPos[1], gl_TessCoord.x),
                    mix(cornerPos[3], cornerPos[2], gl_TessCoord.x), gl_TessCoord.y);
    vec3 p = rest, n = vec3(0.0, 1.0, 0.0);
    float k = 4.0;
    for (int i = 0; i < 6; i++) {
        vec2 d = vec2(cos(2.4 * float(i)), sin(2.4 * float(i)));
        float phase = k * dot(d, rest.xz) - 0.6 * sqrt(k) * time;
        p += steepness / k * vec3(d.x * cos(phase), sin(phase), d.y * cos(phase));
        n -= steepness * vec3(d.x * cos(phase), sin(phase), d.y * cos(phase));
        k *= 1.6;
    }
    fragPos = p;
    fragNormal = n;
    gl_Position = viewProj * vec4(p, 1.0);
}
