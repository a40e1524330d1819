#version 400 core
#pragma hedgehog mesh bezier-teapot
#pragma hedgehog instances 25
#pragma hedgehog camera 25,30,2.6

layout(location = 0) in vec3 VertexPosition;

uniform mat4 ModelViewMatrix;

out vec3 Glaze;

void main() {
    vec2 cell = vec2(gl_InstanceID % 5, gl_InstanceID / 5);
    Glaze = vec3(0.3 + 0.15 * cell, 0.7);
    gl_Position = ModelViewMatrix * vec4(0.24 * VertexPosition + 0.45 * vec3(cell.x - 2.0, 0.0, cell.y - 2.0), 1.0);
}
