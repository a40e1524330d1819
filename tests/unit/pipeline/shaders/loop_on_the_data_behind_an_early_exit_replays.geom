#version 330 core
//! replay 6, iterations unknown, kept 0, dropped 0, primitives 0
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    if (gl_in[0].gl_Position.x <= 0.0) return;
    float size = gl_in[0].gl_Position.x;
    while (size < 1.0) size *= 2.0;
    gl_Position = vec4(size);
    EmitVertex();
    EmitVertex();
}
