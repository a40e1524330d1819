#version 400 core
layout(vertices = 4) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](2, 3, 4, 5);
    gl_TessLevelInner = float[](3, 2 + gl_PrimitiveID);
}
