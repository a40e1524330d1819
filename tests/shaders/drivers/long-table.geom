#version 330 core
// A table as long as that of marching cubes overflows FXC's registers, unless it is packed.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform int uStride = 1365;

#define FOUR(n) n, n + 1, n + 2, -1
#define ROW(n) FOUR(n), FOUR(n + 4), FOUR(n + 8), FOUR(n + 12)
#define ROWS_4(n) ROW(n), ROW(n + 16), ROW(n + 32), ROW(n + 48)
#define ROWS_16(n) ROWS_4(n), ROWS_4(n + 64), ROWS_4(n + 128), ROWS_4(n + 192)
#define ROWS_64(n) ROWS_16(n), ROWS_16(n + 256), ROWS_16(n + 512), ROWS_16(n + 768)

// Each entry is its own index, but every fourth is -1.
const int table[4096] = int[4096](ROWS_64(0), ROWS_64(1024), ROWS_64(2048), ROWS_64(3072));
// A global that is never written is a table too.
int variable[1024] = int[1024](ROWS_64(0));

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    for (int i = 0; i < 4; i++) show(table[i * uStride] / 10.0);
    show(variable[uStride / 2 + gl_PrimitiveIDIn]);
}

//! column gValue: 0 136.5 273 -0.1 682 0 136.5 273 -0.1 -1
