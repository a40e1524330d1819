#version 460
// Brace initialisers, arrays of arrays, and the smaller liberties of GLSL 4.20.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out flat int gCell;
out vec3 gColor;

struct Swatch {
    vec3 color;
    float gains[2];
};

const int table[2][3] = {{1, 2, 3}, {4, 5, 6}};

void main() {
    Swatch swatch = {{1, 0.5, 0}, {0.25, 1}};
    float grid[2][2];
    grid[gl_PrimitiveIDIn] = swatch.gains;
    const float gain = grid[gl_PrimitiveIDIn][1];
    for (int i = 0; i < 3; i++) {
        gCell = table[gl_PrimitiveIDIn][i] * swatch.color.length();
        gColor = swatch.color * gain.xxx;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gCell: 3 6 9 12 15 18
//! pixel 0 0: 1 0.5 0
