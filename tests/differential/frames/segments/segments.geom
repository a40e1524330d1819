#version 330 core
// Strips of many lengths, on the triangles that face the camera.
layout(triangles) in;
layout(triangle_strip, max_vertices = 40) out;

uniform int count = 2; // [0, 4]
uniform int mode;      // [0, 4]
uniform mat4 uProjectionMatrix;

in vec3 vNormal[];
flat out vec4 gColor;

void main() {
    if (gl_PrimitiveIDIn % 9 != mode || vNormal[0].z < 0.0) return;
    for (int strip = 0; strip < 2; strip++) {
        int vertices = 2 + count * (gl_PrimitiveIDIn % 7 + strip);
        for (int i = 0; i < vertices; i++) {
            vec3 offset = 0.02 * (i / 2) * vNormal[0] + vec3(0.03 * (i % 2 + 2 * strip), 0, 0);
            gColor = vec4(i % 3 / 2.0, i % 2, 1.0, 1.0);
            gl_Position = uProjectionMatrix * (gl_in[0].gl_Position + vec4(offset, 0.0));
            EmitVertex();
        }
        EndPrimitive();
    }
}
