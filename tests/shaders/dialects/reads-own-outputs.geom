#version 330 core
// Outputs are read back and changed, across emits.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out float gTotal;

void main() {
    gTotal = 1.0;
    gl_Position = gl_in[0].gl_Position;
    for (int i = 0; i < 3; i++) {
        gTotal *= 3.0;
        EmitVertex();
        gl_Position += gl_in[(i + 1) % 3].gl_Position - gl_in[i].gl_Position;
    }
}

//! column gTotal: 3 9 27 3 9 27
//! column x: -0.5 0.5 0.5 -0.5 0.5 -0.5
