#version 330 core

in vec3 ePosition;
in vec3 eNormal;
in vec3 eColor;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

void main() {
    // A patch has two sides, and both are lit.
    vec3 normal = normalize(gl_FrontFacing ? eNormal : -eNormal);
    vec3 halfway = normalize(TO_LIGHT - normalize(ePosition));
    float diffuse = max(dot(normal, TO_LIGHT), 0.0);
    float specular = pow(max(dot(normal, halfway), 0.0), 60.0);
    fColor = vec4((0.25 + 0.75 * diffuse) * eColor + 0.4 * specular, 1.0);
}
