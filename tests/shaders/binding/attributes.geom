#version 330 core
// As many surveyed names of attributes as GL allows at once. A mesh with no colours is white.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in vec4 sums[];
out vec4 gSums;

void main() {
    for (int i = 0; i < 3; i++) {
        gSums = sums[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gSums.0: -3.5 3.5 3.5 -3.5 3.5 -3.5
//! column gSums.1: 4 4 4 4 4 4
//! column gSums.2: 0 0 3 0 3 3
//! column gSums.3: 1 1 1 1 1 1
