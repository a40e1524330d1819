#version 330 core
// Only a thin stripe inside the triangles meets the loop, and no corner does.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out float gEdge;

void main() {
    for (int i = 0; i < 3; i++) {
        gEdge = gl_in[i].gl_Position.x;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
