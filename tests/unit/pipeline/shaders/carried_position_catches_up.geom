#version 330 core
//! plan, seeks 1, catches up 1, words 3, by extra, iterations uniform, kept 12, dropped 0, primitives 9
layout(points) in;
layout(line_strip, max_vertices = 16) out;
uniform int extra;
void main() {
    for (int hair = 0; hair < 3 + extra; hair++) {
        vec4 p = gl_in[0].gl_Position;
        for (int k = 0; k < 4; k++) {
            gl_Position = p;
            EmitVertex();
            p.y += hair;
        }
        EndPrimitive();
    }
}
