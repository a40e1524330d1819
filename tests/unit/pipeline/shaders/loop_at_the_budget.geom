#version 330 core
//! plan, seeks 0, words 1, iterations uniform, kept 0, dropped 0, primitives 0
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    for (int i = 0; i < 50000; i++) gl_Position.x++;
}
