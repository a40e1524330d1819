#version 400 core
// Only one invocation of one patch never ends.
#pragma hedgehog mesh sphere
layout(vertices = 3) out;

void main() {
    float level = 1.0;
    while (gl_PrimitiveID == 301 && gl_InvocationID == 2) level = 3.0 - level; //! error: loop
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](level, 1, 1, 1);
    gl_TessLevelInner = float[](1, 1);
}
