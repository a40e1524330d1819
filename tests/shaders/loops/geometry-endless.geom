#version 330 core
// The counter is never stepped, and the loop emits as it goes.
#pragma hedgehog mesh sphere
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    int i = 0;
    while (i < 3) { //! error: loop
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
