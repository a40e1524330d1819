#version 330 core
//! plan past early exits, seeks 1, words 2, by extra, by limit, iterations uniform, kept 0, dropped 0, primitives 0
layout(points) in;
layout(line_strip, max_vertices = 16) out;
uniform int extra;
uniform float limit;
uniform mat4 matrix;
void main() {
    if (gl_in[0].gl_Position.x > limit) {
        for (int i = 0; i < 3 + extra; i++) {
            gl_Position = matrix * vec4(i);
            EmitVertex();
        }
    }
    EndPrimitive();
}
