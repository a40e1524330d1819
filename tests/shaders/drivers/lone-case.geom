#version 330 core
// Direct3D would take a switch's only case whatever the selector.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 2) out;
out float gValue;
uniform int uOdd = 1;

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 100.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    float value = 2.0;
    switch ((gl_PrimitiveIDIn + uOdd) & 1) {
    case 0: value = 7.0;
    }
    show(value);
}

//! column gValue: 2 7
