#version 330 core
// Mesa 22 garbles the positions of this program as it is written.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column w: 1 1 1 1 1 1
//! pixel 0.25 -0.25: 0 1 0
