#version 330 compatibility
// The runner spoils one number on its way to the driver, whose complaint must find the author's
// line. This dialect is never handed to a driver as it was written.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
