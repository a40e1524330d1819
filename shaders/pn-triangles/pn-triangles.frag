#version 330 core

uniform vec3 uColor = vec3(0.45, 0.8, 0.65); // [color] Colour

in vec3 eNormal;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

void main() {
    vec3 normal = normalize(gl_FrontFacing ? eNormal : -eNormal);
    fColor = vec4((0.4 + 0.6 * max(dot(normal, TO_LIGHT), 0.0)) * uColor, 1.0);
}
