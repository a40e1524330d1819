#version 330 core
// Data-dependent emits: only the triangles below a ragged front are kept.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void put(vec3 p, vec4 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

uniform float front = 0.1; // [-1, 1]

void main() {
    vec3 p = gl_in[0].gl_Position.xyz;
    if (p.y + 0.1 * sin(20.0 * p.x) > front) return;
    for (int i = 0; i < 3; i++) put(gl_in[i].gl_Position.xyz, vColor[i]);
}
