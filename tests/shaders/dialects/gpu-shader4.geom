#version 120
#extension GL_EXT_geometry_shader4 : enable
#extension GL_EXT_gpu_shader4 : enable
// Integer operators, unsigned types and flat varyings, as that extension spelt them.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
flat varying out int bits;

void main() {
    unsigned int mask = 6u;
    for (int i = 0; i < gl_VerticesIn; i++) {
        bits = (int(mask) << 2 | gl_PrimitiveIDIn) % 16 + int(truncate(2.75));
        gl_Position = gl_PositionIn[i];
        EmitVertex();
    }
}

//! column bits: 10 10 10 11 11 11
