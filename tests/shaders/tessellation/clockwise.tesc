#version 400 core
// Two of the patches are mirrored, and only those face the viewer.
#pragma hedgehog cull back
layout(vertices = 4) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](2, 3, 4, 5);
    gl_TessLevelInner = float[](2.5, 5.5);
}
