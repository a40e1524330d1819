#version 400 core
// Levels above 64 are clamped.
layout(vertices = 4) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](gl_PrimitiveID == 3 ? 1024 : 0, 64, 65, 99);
    gl_TessLevelInner = float[](64, 1e9);
}
