#version 330 core
// The endless loop is the outer one, though nearly all the iterations are the inner one's.
#pragma hedgehog mesh sphere
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float uStride = 0.0;

void main() {
    for (float t = 0.0; t < 1.0; t += uStride) { //! error: loop
        for (int i = 0; i < 3; i++) {
            gl_Position = gl_in[i].gl_Position * t;
            EmitVertex();
        }
    }
}
