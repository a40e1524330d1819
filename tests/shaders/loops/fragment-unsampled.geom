#version 330 core
// The pixels whose loop the GPU cuts short are marked, if the executor did not find it.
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

//! pixel -0.3 0.3: 1 0 1
//! pixel 0.3 -0.3: 0 1 0
