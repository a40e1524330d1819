#version 400 core
layout(vertices = 4) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](3, 3, 3, 3);
    gl_TessLevelInner = float[](3, 3);
}
