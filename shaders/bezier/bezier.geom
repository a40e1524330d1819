#version 330 core
// Bezier curve: four control points go in, and a smooth line comes out.

#pragma hedgehog title Bezier curve
#pragma hedgehog order 12
#pragma hedgehog mesh curve
#pragma hedgehog camera 0,0,2.8

// Adjacency is just a way to be handed four vertices at once.
layout(lines_adjacency) in;
layout(line_strip, max_vertices = 128) out;

uniform int uNum = 32;         // [1, 40] Segments
uniform bool uPolygon = true;  // Show the control polygon
uniform bool uTangents = true; // Show the tangents

out vec3 gColor;

const vec3 CURVE_COLOR = vec3(1.0, 0.85, 0.35);
const vec3 POLYGON_COLOR = vec3(0.6, 0.66, 0.76);
const vec3 TANGENT_COLOR = vec3(0.16, 0.42, 0.58);
const vec4 BEHIND = vec4(0.0, 0.0, 0.005, 0.0);

void emit(vec4 position, vec3 color) {
    gColor = color;
    gl_Position = position;
    EmitVertex();
}

// De Casteljau's construction: blending neighbours turns four points into three, and three
// into two. This gives the first (0) or the second (1) of those two.
vec4 tangentEnd(int first, float t) {
    vec4 a = gl_in[first].gl_Position;
    vec4 b = gl_in[first + 1].gl_Position;
    vec4 c = gl_in[first + 2].gl_Position;
    return mix(mix(a, b, t), mix(b, c, t), t);
}

void main() {
    // One more blend lands on the curve.
    for (int i = 0; i <= uNum; i++) {
        float t = float(i) / float(uNum);
        emit(mix(tangentEnd(0, t), tangentEnd(1, t), t), CURVE_COLOR);
    }
    EndPrimitive();

    if (uPolygon) {
        for (int i = 0; i < 4; i++) emit(gl_in[i].gl_Position, POLYGON_COLOR);
        EndPrimitive();
    }

    // The line between the two points touches the curve there. Draw it a shade behind.
    if (uTangents) {
        for (int i = 1; i < uNum; i++) {
            float t = float(i) / float(uNum);
            emit(tangentEnd(0, t) + BEHIND, TANGENT_COLOR);
            emit(tangentEnd(1, t) + BEHIND, TANGENT_COLOR);
            EndPrimitive();
        }
    }
}
