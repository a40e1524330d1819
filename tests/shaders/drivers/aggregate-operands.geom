#version 330 core
// WebGL allows neither ?: nor a comma on a struct or an array, on either side.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform bool uTakesFirst = false;

struct Pair {
    float values[2];
};

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    float a[2] = float[2](1, 2), b[2] = float[2](3, 4);
    show((uTakesFirst ? a : b)[gl_PrimitiveIDIn]);
    show((a = b, a[0] + 10.0));
    Pair pair = Pair(float[2](5, 6)), other;
    for (int i = 0; i < 1; other = pair, i++) pair.values[1] += 20.0;
    show((b[0] = 7.0, other).values[1] + b[0]);
}

//! column gValue: 3 13 33 4 13 33
