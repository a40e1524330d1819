#version 330 core
// 40,000 iterations would suit one primitive, but not each of a million pixels.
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
