#version 330 core
// The vertices decide the emits, so a strip's length and parity differ between primitives.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 5) out;
out float gRound;

void main() {
    float x = gl_in[2].gl_Position.x;
    int round = 0;
    do {
        gRound = round;
        gl_Position = vec4(x + 0.25 * (round & 1), 0.25 * (round >> 1), 0, 1);
        EmitVertex();
    } while (++round < 4 + 2 * x);
}

//! column gRound: 0 1 2 2 1 3 2 3 4 0 1 2
