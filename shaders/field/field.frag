#version 330 core

in vec3 gNormal;
in float gMagnitude;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

// The ramp grows lighter as well as warmer, so it reads without colour vision too.
const vec3 WEAK = vec3(0.25, 0.3, 0.8);
const vec3 MIDDLING = vec3(0.15, 0.75, 0.75);
const vec3 STRONG = vec3(1.0, 0.88, 0.3);

void main() {
    vec3 color = mix(WEAK, MIDDLING, smoothstep(0.2, 0.65, gMagnitude));
    color = mix(color, STRONG, smoothstep(0.65, 1.0, gMagnitude));

    float diffuse = max(dot(normalize(gNormal), TO_LIGHT), 0.0);
    fColor = vec4(color * (0.45 + 0.6 * diffuse), 1.0);
}
