#version 330 core
// A table look-up: each triangle becomes four, with its midpoints lifted.
layout(triangles) in;
layout(triangle_strip, max_vertices = 12) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void put(vec3 p, vec4 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

const int CORNERS[12] = int[](0, 3, 5, 3, 1, 4, 5, 4, 2, 3, 4, 5);

void main() {
    vec3 p[6];
    for (int i = 0; i < 3; i++) {
        p[i] = gl_in[i].gl_Position.xyz;
        p[i + 3] = 0.5 * (p[i] + gl_in[(i + 1) % 3].gl_Position.xyz) + 0.001 * vNormal[i];
    }
    for (int i = 0; i < 12; i++) {
        put(p[CORNERS[i]], vColor[CORNERS[i] % 3]);
        if (i % 3 == 2) EndPrimitive();
    }
}
