#version 330 core
//! plan, seeks 2, words 3, iterations uniform, kept 16, dropped 4, primitives 14
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void line(int count) {
    for (int i = 0; i < count; i++) {
        gl_Position = gl_in[0].gl_Position + i;
        EmitVertex();
    }
    EndPrimitive();
}
void main() {
    line(5);
    line(15);
}
