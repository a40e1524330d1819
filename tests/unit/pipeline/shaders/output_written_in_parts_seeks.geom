#version 330 core
//! plan, seeks 1, words 2, iterations bounded, kept 4, dropped 0, primitives 3
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    for (int i = 0; i < 4; i++) {
        gl_Position.xyz = gl_in[0].gl_Position.xyz + i;
        if (i < 2) gl_Position.w = 1; else gl_Position.w = 2;
        EmitVertex();
    }
}
