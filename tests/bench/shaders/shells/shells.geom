#version 330 core
// Layers: each triangle again, further and further out along its normals.
layout(triangles) in;
layout(triangle_strip, max_vertices = 48) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void put(vec3 p, vec4 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

uniform int layers = 6; // [1, 16]

void main() {
    for (int layer = 0; layer < layers; layer++) {
        for (int i = 0; i < 3; i++)
            put(gl_in[i].gl_Position.xyz + 0.002 * layer * vNormal[i], vColor[i] * (1.0 + layer) / layers);
        EndPrimitive();
    }
}
