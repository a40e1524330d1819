#version 330 core
// A loop just inside the budget of 50,000 iterations runs to its end.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 1) out;
uniform int uRounds = 49000;
out float gSum;

void main() {
    int sum = gl_PrimitiveIDIn;
    for (int i = 0; i < uRounds; i++) sum = (sum * 3 + i) & 1023;
    gSum = sum;
    gl_PointSize = 8;
    gl_Position = gl_in[2].gl_Position;
    EmitVertex();
}

//! column gSum: 148 437
