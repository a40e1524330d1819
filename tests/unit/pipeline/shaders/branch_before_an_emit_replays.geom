#version 330 core
//! replay 6, iterations bounded, kept 1, dropped 0, primitives 0
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    if (gl_in[0].gl_Position.x > 5.0) EmitVertex();
    EmitVertex();
}
