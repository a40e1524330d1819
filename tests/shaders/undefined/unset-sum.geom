#version 330 core
// A variable with no initialiser starts at zero.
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
    vec4 c; //! warning: 'c', or a part of it, is used before
    c += vec4(gl_PrimitiveIDIn + 1);
    put(c.x);
}

//! column gValue: 1 2
