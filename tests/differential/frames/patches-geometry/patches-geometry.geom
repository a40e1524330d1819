#version 400 core
// An early exit after tessellation, so that a count pass is kept.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in vec4 vColor[];
out vec4 gColor;

void main() {
    if (vColor[0].g == 0.5) return;
    for (int i = 0; i < 3; i++) {
        gColor = vColor[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
