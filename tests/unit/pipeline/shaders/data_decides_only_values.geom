#version 330 core
//! plan, seeks 0, words 1, iterations unknown, kept 1, dropped 0, primitives 0
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    gl_Position = gl_in[0].gl_Position;
    while (gl_Position.x < 10.0) gl_Position.x += 1.0;
    EmitVertex();
}
