#version 330 core
// A hash of a cell on the negative side.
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
    uvec3 cell = uvec3(vec3(-3.0 - gl_PrimitiveIDIn)); //! warning: -3 does not fit in a uint
    put(cell.y & 255u);
}

//! column gValue: 253 252
