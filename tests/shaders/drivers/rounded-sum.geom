#version 330 core
// FXC takes these numbers to be whole already, and would not round them.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 12) out;
out float gValue;
uniform int uCount = 3;
uniform float uStep = 0.25;

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 100.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    float sum = 1.0;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < uCount; j++) sum += uStep;
    show(floor(sum));
    show(ceil(sum));
    show(trunc(sum));
    show(roundEven(sum));
    show(fract(sum));
    show(mod(sum, 1.0));
    show(int(sum));
    show(uint(sum));
    float whole;
    show(modf(sum, whole));
}

//! column gValue: 3 4 3 3 0.25 0.25 3 3 0.25 3 4 3 3 0.25 0.25 3 3 0.25
