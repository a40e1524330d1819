#version 330 core
// The vertices are joined as the input layout asks, and gl_PrimitiveIDIn starts again with each
// instance.
layout(points) in;
layout(triangle_strip, max_vertices = 3) out;
out float gNumber;

void main() {
    for (int i = 0; i < 3; i++) {
        gNumber = float(gl_PrimitiveIDIn);
        gl_Position = gl_in[0].gl_Position + 0.3 * vec4(i & 1, i >> 1, 0, 0);
        EmitVertex();
    }
}

//! column gNumber: 0 0 0 1 1 1 2 2 2 0 0 0 1 1 1 2 2 2
//! count inputPrimitives: 6
