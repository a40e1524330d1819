#version 330 core
// Globals start afresh for each primitive, also from values that are not constant.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float uStart = 10;
out float gTicket;

float ticket = uStart * 2;
float offset = gl_in[2].gl_Position.x;
int calls = 0;

float takeTicket() {
    return ticket++ + offset + 100 * calls++;
}

void main() {
    for (int i = 0; i < 3; i++) {
        gTicket = takeTicket();
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gTicket: 20.5 121.5 222.5 19.5 120.5 221.5
