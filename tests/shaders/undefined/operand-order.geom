#version 330 core
// Operands are evaluated from left to right.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 1) out;
out float gValue;

void put(float value) {
    gValue = value;
    gl_Position = vec4(0, 0, 0, 1);
    gl_PointSize = 24.0;
    EmitVertex();
}

float seed = 1.0;

float next() {
    seed *= 2.0;
    return seed;
}

void main() {
    seed += gl_PrimitiveIDIn;
    put(seed + next()); //! warning: this reads 'seed', and further right changes it
}

//! column gValue: 3 6
