#version 330 core
//! plan past early exits, seeks 1, words 2, by pace, iterations uniform, endless 8
layout(points) in;
layout(line_strip, max_vertices = 16) out;
uniform float pace;
void main() {
    if (gl_in[0].gl_Position.x > 5.0) return;
    for (float t = 0.0; t < 1.0; t += pace) EmitVertex();
}
