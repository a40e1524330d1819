#version 330 core
//! replay 7, iterations bounded, kept 2, dropped 0, primitives 1
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    EmitVertex();
    if (gl_in[0].gl_Position.x > 5.0) return;
    EmitVertex();
}
