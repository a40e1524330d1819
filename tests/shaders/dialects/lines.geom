#version 330 core
// Lines in: a polyline's segments in order.
#pragma hedgehog mesh curve
#pragma hedgehog camera none
layout(lines) in;
layout(line_strip, max_vertices = 2) out;

void main() {
    for (int i = 0; i < gl_in.length(); i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column x: -1 -0.5 -0.5 0.5 0.5 1
