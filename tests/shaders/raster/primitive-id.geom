#version 330 core
// The fragment shader's gl_PrimitiveID is what the geometry shader wrote on the last vertex.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_PrimitiveID = 10 * gl_PrimitiveIDIn + i;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0.25 -0.25: 0 0.5 1
//! pixel -0.25 0.25: 1 0.5 1
