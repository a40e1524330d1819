#version 400 core
// Default vertex and fragment shaders stand round it.
#pragma hedgehog mesh cube
layout(vertices = 3) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](3, 3, 3, 0);
    gl_TessLevelInner = float[](4, 0);
}
