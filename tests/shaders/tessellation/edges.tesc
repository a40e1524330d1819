#version 400 core
// The picture shows how the rings are stitched.
#pragma hedgehog polygon line
layout(vertices = 4) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](1, 2.5, 3.2, 6 + gl_PrimitiveID);
    gl_TessLevelInner = float[](1 + 1.5 * gl_PrimitiveID, 4.4);
}
