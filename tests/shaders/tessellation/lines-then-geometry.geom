#version 400 core
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;
in vec4 eColor[];
out vec4 gColor;

void main() {
    for (int i = 0; i < 4; i++) {
        gColor = eColor[i / 2];
        gl_Position = gl_in[i / 2].gl_Position + vec4(0.0, 0.15 * (i % 2) * eColor[i / 2].x, 0.0, 0.0);
        EmitVertex();
    }
}
