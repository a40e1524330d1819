#version 330 core
// A remainder is never negative.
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
    int i = gl_PrimitiveIDIn;
    vec4 previous = gl_in[(i - 1) % 3].gl_Position; //! warning: -1 % 3 is undefined
    put(float(previous == gl_in[(i + 2) % 3].gl_Position));
}

//! column gValue: 1 1
