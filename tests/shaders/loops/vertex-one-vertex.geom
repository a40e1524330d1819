#version 330 core
// One vertex in 2,093 meets the loop, which a small sample of the mesh would miss.
#pragma hedgehog mesh knot
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
