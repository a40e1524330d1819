#version 330 core
//! plan past early exits, seeks 1, words 2, by pace, iterations uniform, kept 0, dropped 0, primitives 0
layout(points) in;
layout(line_strip, max_vertices = 16) out;
uniform float pace;
void main() {
    if (pace <= 0.0 || gl_in[0].gl_Position.x > 5.0) return;
    for (float t = 0.0; t < 1.0; t += pace) EmitVertex();
}
