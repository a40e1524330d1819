#version 330 core
// A generous max_vertices: the outline of each triangle takes 4 of 100.
layout(triangles) in;
layout(line_strip, max_vertices = 100) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void put(vec3 p, vec4 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

void main() {
    for (int i = 0; i < 4; i++) put(gl_in[i % 3].gl_Position.xyz, vColor[i % 3]);
    EndPrimitive();
}
