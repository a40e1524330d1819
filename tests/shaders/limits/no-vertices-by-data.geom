#version 330 core
// The smallest max_vertices, where the vertices decide what is emitted.
#pragma hedgehog mesh square
layout(triangles) in;
layout(triangle_strip, max_vertices = 0) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        if (gl_Position.w > 0.0) EmitVertex();
    }
}

//! blank
//! count emittedVertices: 0
//! count droppedVertices: 6
