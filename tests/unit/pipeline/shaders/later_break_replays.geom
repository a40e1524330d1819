#version 330 core
//! replay 9, iterations bounded, kept 2, dropped 0, primitives 1
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    for (int i = 0; i < 4; i++) {
        gl_Position = vec4(i);
        EmitVertex();
        if (i > gl_PrimitiveIDIn) break;
    }
}
