#version 330 core
//! plan, seeks 0, words 1, iterations uniform, endless 6
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    while (true)
        for (int j = 0; j < 1000; j++) gl_Position.x++;
}
