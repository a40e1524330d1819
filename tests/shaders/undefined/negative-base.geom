#version 330 core
// A whole power of a negative number keeps its sign.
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
    put(pow(-2.0 - gl_PrimitiveIDIn, 3.0)); //! warning: pow(-2, 3) is undefined
}

//! column gValue: -8 -27
