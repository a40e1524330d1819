#version 330 core
// The smallest max_vertices, which drops every emit.
#pragma hedgehog mesh square
layout(triangles) in;
layout(triangle_strip, max_vertices = 0) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! blank
//! count emittedVertices: 0
//! count droppedVertices: 6
