#version 330 core
// A stripe for each shape of sampler, by the old function names.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out vec2 gPlace;

void main() {
    for (int i = 0; i < 3; i++) {
        gPlace = gl_in[i].gl_Position.xy + 0.5;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

// The built-in picture grows redder with s and greener with t. This is one of its dark squares.
//! pixel 0.31 -0.43: 0.64 0.23 0.47
