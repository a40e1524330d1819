#version 400 core
#pragma hedgehog title My patches
#pragma hedgehog mesh icosahedron

// Runs once for each vertex that it hands on.
layout(vertices = 3) out;

// A uniform gets a control, with its comment's range.
uniform float uOuter = 4.0; // [1, 64] Outer level
uniform float uInner = 4.0; // [1, 64] Inner level

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;

    // How finely to cut each edge, and the inside.
    gl_TessLevelOuter[0] = uOuter;
    gl_TessLevelOuter[1] = uOuter;
    gl_TessLevelOuter[2] = uOuter;
    gl_TessLevelInner[0] = uInner;
}
