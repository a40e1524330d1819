#version 330 core
// A flat value comes from the last vertex of each triangle of a strip, odd ones too.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(points) in;
layout(triangle_strip, max_vertices = 6) out;
flat out float gRed;
flat out ivec2 gWhole;

void main() {
    if (gl_PrimitiveIDIn > 0) return;
    for (int i = 0; i < 6; i++) {
        gRed = i / 5.0;
        gWhole = ivec2(-i, 16777217 + i);
        gl_Position = vec4(0.6 * (i >> 1) - 0.6, (i & 1) - 0.5, 0, 1);
        EmitVertex();
    }
}

//! pixel -0.5 -0.3: 0.4 0.4 0.4
//! pixel -0.1 0.3: 0.6 0.6 0.6
//! pixel 0.1 -0.3: 0.8 0.8 0.8
//! pixel 0.5 0.3: 1 1 1
