#version 330 core
//! replay 11, iterations unknown, kept 3, dropped 0, primitives 2
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void choose(out int count) {
    count = 3;
    if (gl_in[0].gl_Position.x > 5.0) count = 4;
}
void main() {
    int count; choose(count);
    for (int i = 0; i < count; i++) EmitVertex();
}
