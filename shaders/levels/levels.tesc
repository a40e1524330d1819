#version 400 core
// Tessellation levels: six numbers say how finely a patch is cut.

#pragma hedgehog title Tessellation levels
#pragma hedgehog order 15
#pragma hedgehog mesh square
#pragma hedgehog camera 0,0,2.8
#pragma hedgehog edges
#pragma hedgehog preset "Even" uOuter0=6 uOuter1=6 uOuter2=6 uOuter3=6 uInner0=6 uInner1=6
#pragma hedgehog preset "Coarse rim" uOuter0=1 uOuter1=1 uOuter2=1 uOuter3=1 uInner0=8 uInner1=8
#pragma hedgehog preset "Fine rim" uOuter0=9 uOuter1=9 uOuter2=9 uOuter3=9 uInner0=2 uInner1=2

// This shader runs four times for a patch, once for each vertex that it hands on.
layout(vertices = 4) out;

uniform float uOuter0 = 2.0; // [0, 64] Outer 0: left edge
uniform float uOuter1 = 3.0; // [0, 64] Outer 1: bottom edge
uniform float uOuter2 = 5.0; // [0, 64] Outer 2: right edge
uniform float uOuter3 = 8.0; // [0, 64] Outer 3: top edge
uniform float uInner0 = 6.0; // [0, 64] Inner 0: columns
uniform float uInner1 = 4.0; // [0, 64] Inner 1: rows

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;

    // The levels belong to the whole patch, so one invocation sets them.
    if (gl_InvocationID == 0) {
        gl_TessLevelOuter[0] = uOuter0;
        gl_TessLevelOuter[1] = uOuter1;
        gl_TessLevelOuter[2] = uOuter2;
        gl_TessLevelOuter[3] = uOuter3;
        gl_TessLevelInner[0] = uInner0;
        gl_TessLevelInner[1] = uInner1;
    }
}
