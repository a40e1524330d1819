#version 330 core
// The angle of the origin.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 1) out;
uniform float uZero = 0.0;
out float gValue;

void put(float value) {
    gValue = value;
    gl_Position = vec4(0, 0, 0, 1);
    gl_PointSize = 24.0;
    EmitVertex();
}

void main() {
    put(atan(uZero, float(-gl_PrimitiveIDIn) * uZero)); //! warning: atan(0, 0)
}

//! column gValue: 0 0
