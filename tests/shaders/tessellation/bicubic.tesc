#version 400 core
layout(vertices = 16) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](7, 7, 7, 7);
    gl_TessLevelInner = float[](7, 7);
}
