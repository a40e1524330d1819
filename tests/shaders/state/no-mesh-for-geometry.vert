#version 330 core
#pragma hedgehog vertices 3
#pragma hedgehog instances 2

void main() {
    gl_Position = vec4(0.5 * gl_VertexID - 0.6, 0.5 * gl_InstanceID - 0.4, 0.0, 1.0);
}
