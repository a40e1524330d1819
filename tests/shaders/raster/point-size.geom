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

// gl_PointCoord starts at a point's upper left corner.
//! pixel -0.41 0.59: 1 0.125 0
//! pixel -0.35 0.59: background
//! pixel 0.28 0.28: 1 0 0.125
//! pixel 0.22 0.28: background
