#version 330 core
// An odd number is odd on either side of zero.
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

void main() {
    put((-1 - gl_PrimitiveIDIn) % 2); //! warning: -1 % 2 is undefined
}

//! column gValue: 1 0
