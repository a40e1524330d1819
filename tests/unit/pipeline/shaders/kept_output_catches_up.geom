#version 330 core
//! plan, seeks 0, catches up 1, words 2, iterations bounded, kept 4, dropped 0, primitives 3
layout(points) in;
layout(line_strip, max_vertices = 16) out;
out float shade;
void main() {
    for (int i = 0; i < 4; i++) {
        if (i == 1) shade = gl_in[0].gl_Position.x;
        gl_Position = vec4(i);
        EmitVertex();
    }
}
