#version 330 core
// Sphere: cut each face of an octahedron into small triangles, and push them out to radius 1.

#pragma hedgehog title Sphere subdivision
#pragma hedgehog order 11
#pragma hedgehog mesh octahedron
#pragma hedgehog camera 25,20,3.2

layout(triangles) in;
// Row i is a strip of 2i + 1 vertices, so 8 rows take 80. The next level would take 288.
layout(triangle_strip, max_vertices = 80) out;

uniform int uLevel = 3;       // [0, 3] Subdivision level
uniform float uInflate = 1.0; // [0, 1] From flat to round
uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;

out vec3 gPosition;
out vec2 gGrid;

// Point j of row i, on the same grid as the hedgehog's hair.
void emitGridPoint(int i, int j, int rows) {
    float s = float(j) / float(rows);
    float t = 1.0 - float(i) / float(rows);
    vec3 v0 = gl_in[0].gl_Position.xyz;
    vec3 onFace = v0 + s * (gl_in[1].gl_Position.xyz - v0) + t * (gl_in[2].gl_Position.xyz - v0);

    // Normalising a position moves it straight out from the centre, onto the unit sphere.
    vec3 onSphere = length(onFace) > 0.0 ? normalize(onFace) : onFace;
    vec4 position = uModelViewMatrix * vec4(mix(onFace, onSphere, uInflate), 1.0);

    gPosition = position.xyz;
    gGrid = vec2(i, j);
    gl_Position = uProjectionMatrix * position;
    EmitVertex();
}

void main() {
    int rows = 1 << uLevel;
    for (int i = 1; i <= rows; i++) {
        // Zigzag between row i and the shorter row above it, from right to left.
        for (int j = i; j > 0; j--) {
            emitGridPoint(i, j, rows);
            emitGridPoint(i - 1, j - 1, rows);
        }
        emitGridPoint(i, 0, rows);
        EndPrimitive();
    }
}
