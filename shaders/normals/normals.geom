#version 330 core
// Normals in two passes. The first draws the surface, with no geometry shader.
// This is the second: each triangle becomes four lines.

#pragma hedgehog title Normals
#pragma hedgehog order 2
#pragma hedgehog mesh torus
#pragma hedgehog camera 35,15,3.1
#pragma hedgehog surface 0.24,0.28,0.36

layout(triangles) in;
layout(line_strip, max_vertices = 8) out;

uniform float uNormalLength = 0.1;                // [0, 1] Length of the normals
uniform vec3 uVertexColor = vec3(1.0, 0.78, 0.3); // [color] Vertex normals
uniform vec3 uFaceColor = vec3(0.35, 0.85, 1.0);  // [color] Face normals
uniform mat4 uModelViewProjectionMatrix;

in vec3 vNormal[];
out vec3 gColor;

// The unit normal of a triangle, or zero if it has no area to speak of.
vec3 faceNormal(vec3 edge1, vec3 edge2) {
    vec3 n = cross(edge1, edge2);
    return length(n) > 1e-6 * length(edge1) * length(edge2) ? normalize(n) : vec3(0.0);
}

// The projection comes last: it bends directions, so a normal cannot be added after it.
void emit(vec3 position, vec3 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(position, 1.0);
    EmitVertex();
}

void emitLine(vec3 base, vec3 normal, vec3 color) {
    emit(base, color);
    emit(base + uNormalLength * normal, color);
    EndPrimitive();
}

void main() {
    vec3 v0 = gl_in[0].gl_Position.xyz;
    vec3 v1 = gl_in[1].gl_Position.xyz;
    vec3 v2 = gl_in[2].gl_Position.xyz;

    // The normals that came with the mesh.
    emitLine(v0, vNormal[0], uVertexColor);
    emitLine(v1, vNormal[1], uVertexColor);
    emitLine(v2, vNormal[2], uVertexColor);

    // The face's own normal needs all three corners, which no vertex shader sees.
    vec3 center = (v0 + v1 + v2) / 3.0;
    emitLine(center, faceNormal(v1 - v0, v2 - v0), uFaceColor);
}
