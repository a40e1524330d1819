#version 330 core
// A macro's parentheses may fall round a block's instance.
#pragma hedgehog mesh triangle
#pragma hedgehog camera none
#define POSITION(corner) ((corner).gl_Position)
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out Corner { float gSum; } corner;

void main() {
    for (int i = 0; i < (gl_in).length(); i++) {
        gl_Position = POSITION(gl_in[(i)]);
        (corner).gSum = 2.0 * ((gl_in)[i]).gl_Position.w + (gl_in[i].gl_Position).w * i;
        EmitVertex();
    }
}

//! column Corner.gSum: 2 3 4
