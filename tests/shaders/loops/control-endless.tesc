#version 400 core
#pragma hedgehog mesh cube
layout(vertices = 3) out;

void main() {
    float level = 1.0;
    while (level > 0.0) level = 3.0 - level; //! error: loop
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](level, 1, 1, 1);
    gl_TessLevelInner = float[](1, 1);
}
