#version 330 core
// Mesa 22 ends these loops early: it tries the comparison on the value before the first step.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform int uCount = 3;

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    int i = 0;
    while (i < uCount) {
        i++;
        if (i < 1) break;
        show(i);
    }
    int j = 5;
    while (j > 5 - uCount) {
        j -= 1;
        if (j == 5) break;
        show(10 * j);
    }
}

//! column gValue: 1 2 3 40 30 20 1 2 3 40 30 20
