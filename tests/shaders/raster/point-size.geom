#version 330 core
// Points are 12 pixels wide on the left and 24 on the right, in a picture of 96.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(points) in;
layout(points, max_vertices = 1) out;

void main() {
    gl_PointSize = 2 * gl_in[0].gl_PointSize;
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
}

//! pixel -0.5 0.5: 1 0.5 0
//! pixel -0.32 0.5: background
//! pixel 0.32 0.5: 1 0.5 0
//! pixel 0.2 0.5: background
