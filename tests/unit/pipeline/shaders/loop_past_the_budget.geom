#version 330 core
//! plan, seeks 0, words 1, iterations uniform, endless 6
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    for (int i = 0; i < 50001; i++) gl_Position.x++;
}
