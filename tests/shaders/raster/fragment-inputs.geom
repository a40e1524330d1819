#version 330 core
// The second triangle is emitted backwards. The fragment shader counts y from the top.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[gl_PrimitiveIDIn == 0 ? i : 2 - i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0.25 -0.25: 1 0.625 0.625
//! pixel -0.25 0.25: 0 0.375 0.375
