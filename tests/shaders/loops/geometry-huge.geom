#version 330 core
// Two thousand million iterations would end, some day. The loop before it is not to blame.
#pragma hedgehog mesh sphere
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

float settle(float x) {
    for (int i = 0; i < 4; i++) x += 0.1;
    for (int i = 0; i < 2000000000; i++) x = cos(x); //! error: loop
    return x;
}

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position * settle(gl_in[i].gl_Position.x);
        EmitVertex();
    }
}
