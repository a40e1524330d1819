#version 330 core
// Triangles with adjacency in. Across a border lies the triangle's own opposite corner.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles_adjacency) in;
layout(triangle_strip, max_vertices = 3) out;
out vec2 gAcross;

void main() {
    for (int i = 0; i < gl_in.length(); i += 2) {
        gAcross = gl_in[i + 1].gl_Position.xy;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gAcross.0: 0.5 -0.5 -0.5 0.5 -0.5 0.5
//! column gAcross.1: 0.5 -0.5 0.5 -0.5 -0.5 0.5
