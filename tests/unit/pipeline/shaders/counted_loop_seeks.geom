#version 330 core
//! plan, seeks 1, words 2, iterations bounded, kept 3, dropped 0, primitives 2
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[0].gl_Position * i;
        EmitVertex();
    }
}
