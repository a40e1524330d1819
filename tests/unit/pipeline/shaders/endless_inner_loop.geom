#version 330 core
//! plan, seeks 0, words 1, iterations uniform, endless 7
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; i += 0) gl_Position.x++;
}
