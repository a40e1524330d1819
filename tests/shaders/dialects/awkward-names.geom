#version 330 core
// Names that are built in or reserved in GLSL ES or WebGL, or that translation might use itself.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float step = 0.25;
uniform float distance = 2;
out float sample;

float patch(float resource) {
    return resource + step;
}

float packHalf2x16(float _x, float two__bars) {
    return _x * two__bars;
}

float sin(float x) {
    return x + 100;
}

void main() {
    float webgl_level = patch(1), hh_out0 = packHalf2x16(distance, 3);
    for (int i = 0; i < 3; i++) {
        sample = sin(webgl_level + hh_out0);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column sample starts: 107.25
