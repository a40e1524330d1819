#version 330 core
// Each loop is short, and together they are not.
#pragma hedgehog mesh sphere
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    float x = gl_in[0].gl_Position.x;
    for (int a = 0; a < 900; a++) for (int b = 0; b < 900; b++) for (int c = 0; c < 900; c++) x = cos(x); //! error: loop
    for (int i = 0; i < 3; i++) {
        gl_PointSize = x;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
