#version 400 core
layout(vertices = 1) out;

uniform float along = 16.0;  // [1, 64]
uniform float around = 48.0; // [3, 64]

in float start[];
patch out vec2 range;

void main() {
    range = vec2(start[0], start[0] + 1.0 / 256.0);
    gl_TessLevelOuter[0] = around;
    gl_TessLevelOuter[1] = along;
    gl_TessLevelOuter[2] = around;
    gl_TessLevelOuter[3] = along;
    gl_TessLevelInner[0] = along;
    gl_TessLevelInner[1] = around;
}
