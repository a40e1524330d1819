#version 400 core
// gl_PrimitiveID starts again in each instance.
in int vInstance[];
layout(vertices = 4) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](1, 1, 1, 1 + vInstance[0]);
    gl_TessLevelInner = float[](2, 2);
}
