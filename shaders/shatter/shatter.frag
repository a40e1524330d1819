#version 330 core

in vec3 gNormal;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));
const vec3 GLAZE = vec3(0.8, 0.9, 1.0);
const vec3 CLAY = vec3(0.85, 0.4, 0.22);

// A tumbling shard shows both of its sides: glazed outside, bare clay inside.
void main() {
    float diffuse = max(dot(gl_FrontFacing ? gNormal : -gNormal, TO_LIGHT), 0.0);
    fColor = vec4((gl_FrontFacing ? GLAZE : CLAY) * (0.25 + 0.75 * diffuse), 1.0);
}
