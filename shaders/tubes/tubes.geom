#version 330 core
// Normals in one pass. A geometry shader has only one kind of output, so to share a pass
// with the surface the normals must be made of triangles too: each is a thin tube.

#pragma hedgehog title Normals as tubes
#pragma hedgehog order 3
#pragma hedgehog mesh torus
#pragma hedgehog camera 35,15,3.1

layout(triangles) in;
layout(triangle_strip, max_vertices = 75) out; // 3 + 4 tubes of 2 * (8 + 1)

uniform float uNormalLength = 0.1;                // [0, 1] Length of the normals
uniform float uRadius = 0.006;                    // [0, 0.05] Radius of a tube
uniform int uSides = 6;                           // [3, 8] Sides of a tube
uniform vec3 uVertexColor = vec3(1.0, 0.78, 0.3); // [color] Vertex normals
uniform vec3 uFaceColor = vec3(0.35, 0.85, 1.0);  // [color] Face normals
uniform mat4 uModelViewProjectionMatrix;
uniform mat3 uNormalMatrix;

in vec3 vNormal[];
out vec3 gNormal;
out vec3 gColor;

const float TAU = 6.2831853;
const vec3 SURFACE_COLOR = vec3(0.22, 0.26, 0.34);

// Like normalize(), but a zero vector stays zero instead of turning into NaN.
vec3 unit(vec3 v) {
    return length(v) > 0.0 ? normalize(v) : v;
}

// The unit normal of a triangle, or zero if it has no area to speak of.
vec3 faceNormal(vec3 edge1, vec3 edge2) {
    vec3 n = cross(edge1, edge2);
    return length(n) > 1e-6 * length(edge1) * length(edge2) ? normalize(n) : vec3(0.0);
}

void emit(vec3 position, vec3 normal, vec3 color) {
    gNormal = uNormalMatrix * normal;
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(position, 1.0);
    EmitVertex();
}

void emitTube(vec3 base, vec3 axis, vec3 color) {
    // Two directions square to the axis, from any helper that does not lie along it.
    vec3 helper = abs(axis.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    vec3 u = unit(cross(axis, helper));
    vec3 v = cross(axis, u);

    // One strip zigzags between the two ends, and repeats its first pair to close the seam.
    vec3 tip = base + uNormalLength * axis;
    for (int side = 0; side <= uSides; side++) {
        float angle = TAU * float(side) / float(uSides);
        vec3 outward = cos(angle) * u + sin(angle) * v;
        emit(tip + uRadius * outward, outward, color);
        emit(base + uRadius * outward, outward, color);
    }
    EndPrimitive();
}

void main() {
    vec3 v0 = gl_in[0].gl_Position.xyz;
    vec3 v1 = gl_in[1].gl_Position.xyz;
    vec3 v2 = gl_in[2].gl_Position.xyz;

    // The output replaces the input, so the triangle has to be emitted again to be seen.
    emit(v0, vNormal[0], SURFACE_COLOR);
    emit(v1, vNormal[1], SURFACE_COLOR);
    emit(v2, vNormal[2], SURFACE_COLOR);
    EndPrimitive();

    emitTube(v0, vNormal[0], uVertexColor);
    emitTube(v1, vNormal[1], uVertexColor);
    emitTube(v2, vNormal[2], uVertexColor);
    emitTube((v0 + v1 + v2) / 3.0, faceNormal(v1 - v0, v2 - v0), uFaceColor);
}
