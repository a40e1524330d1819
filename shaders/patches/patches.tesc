#version 400 core
// Bezier patches: sixteen control points shape each piece of a smooth surface.

#pragma hedgehog title Bezier patches
#pragma hedgehog order 16
#pragma hedgehog mesh bezier-teapot
#pragma hedgehog camera 20,20,2.8
#pragma hedgehog preset "Coarse" uLevel=3 uTinted=true
#pragma hedgehog preset "Smooth" uLevel=32 uTinted=false
#pragma hedgehog preset "One patch" uLevel=16 mesh=net camera=25,30,2.8

layout(vertices = 16) out;

uniform int uLevel = 12; // [1, 64] Segments along an edge

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;

    if (gl_InvocationID == 0) {
        for (int edge = 0; edge < 4; edge++) gl_TessLevelOuter[edge] = float(uLevel);
        gl_TessLevelInner[0] = float(uLevel);
        gl_TessLevelInner[1] = float(uLevel);
    }
}
