#version 330 core
// An argument's index is evaluated once, before the call. Mesa 22 does so again as it copies out.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform int uFirst = 2;
int n;

float advance(inout float x) {
    n++;
    return x += 10.0;
}

void count(out int x, inout int index) {
    x = 7;
    index++;
}

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    float a[2] = float[2](1.0, 2.0);
    n = uFirst;
    show(advance(a[n & 1]));
    show(a[0]);
    show(a[1]);
    int k = uFirst + 1;
    count(a[k & 1], k);
    show(a[0] + 100.0 * a[1] + k);
}

//! column gValue: 11 11 2 715 11 11 2 715
