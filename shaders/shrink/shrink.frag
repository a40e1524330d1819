#version 330 core

in vec3 gNormal;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));
const vec3 OUTSIDE = vec3(0.4, 0.85, 1.0);
const vec3 INSIDE = vec3(0.1, 0.16, 0.28);

// The gaps show the inside of the far wall, which is kept dark so that the two read apart.
void main() {
    vec3 normal = normalize(gl_FrontFacing ? gNormal : -gNormal);
    float diffuse = max(dot(normal, TO_LIGHT), 0.0);
    fColor = vec4((gl_FrontFacing ? OUTSIDE : INSIDE) * (0.3 + 0.75 * diffuse), 1.0);
}
