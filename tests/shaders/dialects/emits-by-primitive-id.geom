#version 330 core
// gl_PrimitiveIDIn decides the emits.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    if (gl_PrimitiveIDIn % 2 == 0) return;
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! count emittedVertices: 3
//! pixel 0.25 -0.25: background
