#version 330 core
// Lines with adjacency in: four points in a row.
#pragma hedgehog mesh curve
#pragma hedgehog camera none
layout(lines_adjacency) in;
layout(points, max_vertices = 4) out;

void main() {
    for (int i = 0; i < gl_in.length(); i++) {
        gl_PointSize = 5.0;
        gl_Position = gl_in[i].gl_Position * vec4(0.5, 0.5, 1, 1);
        EmitVertex();
    }
}

//! column x: -0.5 -0.25 0.25 0.5
