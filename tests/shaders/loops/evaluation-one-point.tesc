#version 400 core
#pragma hedgehog mesh sphere
layout(vertices = 3) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](4, 4, 4, 4);
    gl_TessLevelInner = float[](4, 4);
}
