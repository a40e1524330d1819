#version 400 core
// A plan after tessellation: one template serves every pattern, and a slider changes it.
layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;

uniform int count;

in vec4 vColor[];
out vec4 gColor;

void main() {
    for (int copy = 0; copy <= count / 3; copy++) {
        for (int i = 0; i < 3; i++) {
            gColor = vColor[i];
            gl_Position = gl_in[i].gl_Position + vec4(copy, 0, 0, 0);
            EmitVertex();
        }
        EndPrimitive();
    }
}
