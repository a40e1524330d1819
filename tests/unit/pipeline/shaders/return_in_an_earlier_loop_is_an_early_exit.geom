#version 330 core
//! plan past early exits, seeks 0, words 1, iterations bounded, kept 2, dropped 0, primitives 1
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    for (int i = 0; i < 3; i++)
        if (abs(gl_in[0].gl_Position[i]) > 1.0) return;
    EmitVertex();
    EmitVertex();
}
