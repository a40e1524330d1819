#version 400 core
// The number of lines is rounded up whatever the spacing.
layout(vertices = 4) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](2.2 + gl_PrimitiveID, 5.5, 0, 0);
    gl_TessLevelInner = float[](0, 0);
}
