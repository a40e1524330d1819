#version 330 core
// An input that no stage writes does no harm while nothing reads it.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in vec3 leftOver[];
out vec3 gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        gColor = vec3(0, 1, 0.5);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0 0: 0 1 0.5
