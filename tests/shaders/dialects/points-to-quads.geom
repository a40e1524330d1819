#version 330 core
// Points in, a triangle strip out, whose second triangle swaps its first two corners.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

void main() {
    for (int i = 0; i < 4; i++) {
        gl_Position = gl_in[0].gl_Position + vec4(i & 1, i >> 1, 0, 0) / 4;
        EmitVertex();
    }
    EndPrimitive();
}

//! count inputPrimitives: 4
//! column x starts: -0.5 -0.25 -0.5 -0.5 -0.25 -0.25
//! column y starts: -0.5 -0.5 -0.25 -0.25 -0.5 -0.25
//! pixel 0 0: background
