#version 330 core
// Outline: the silhouette drawn with a pen. GL only promises lines one pixel wide,
// so each edge becomes a quad, built on the screen where a width in pixels has a meaning.

#pragma hedgehog title Outline
#pragma hedgehog order 6
#pragma hedgehog mesh knot
#pragma hedgehog camera 15,10,2.9
#pragma hedgehog surface 0.24,0.28,0.36
#pragma hedgehog preset "Creases" mesh=cube camera=35,25,3.4 uCreases=true uWidth=10

layout(triangles_adjacency) in;
layout(triangle_strip, max_vertices = 12) out;

uniform float uWidth = 5.0;        // [1, 24] Width in pixels
uniform bool uCreases = false;     // Draw creases too
uniform float uCreaseAngle = 40.0; // [1, 180] Crease angle in degrees
uniform mat4 uProjectionMatrix;
uniform vec2 uViewportSize;

// Where we are on the stroke, in pen radii: past its start, past its end, and to the side.
out vec3 gStroke;

// A stroke is as deep as its edge lifted by this much, or the surface would hide half of it.
const vec4 LIFT = vec4(0.0, 0.0, 0.02, 0.0);

// The silhouette's test, on eye-space corners.
bool facesEye(vec4 a, vec4 b, vec4 c) {
    mat4 p = uProjectionMatrix;
    return determinant(mat3((p * a).xyw, (p * (b - a)).xyw, (p * (c - a)).xyw)) > 0.0;
}

bool isCrease(vec3 a, vec3 b, vec3 inside, vec3 across) {
    vec3 ours = cross(b - a, inside - a);
    vec3 theirs = cross(across - a, b - a);
    return dot(ours, theirs) < cos(radians(uCreaseAngle)) * length(ours) * length(theirs);
}

// Positive beyond the near plane, and linear along an edge.
float pastNearPlane(vec4 position) {
    vec4 clip = uProjectionMatrix * position;
    return clip.z + clip.w;
}

// Pixels from the middle of the screen in x and y, and depth in z.
vec3 toScreen(vec4 position) {
    vec4 clip = uProjectionMatrix * position;
    vec4 lifted = uProjectionMatrix * (position + LIFT);
    float depth = lifted.z > -lifted.w ? lifted.z / lifted.w : -1.0;
    return vec3(clip.xy / clip.w * 0.5 * uViewportSize, depth);
}

void emit(vec3 screen, vec2 offset, vec3 stroke) {
    gStroke = stroke;
    gl_Position = vec4((screen.xy + offset) / (0.5 * uViewportSize), screen.z, 1.0);
    EmitVertex();
}

void emitStroke(vec4 a, vec4 b) {
    // Dividing by w mirrors whatever is behind the eye, so cut at the near plane first.
    float da = pastNearPlane(a);
    float db = pastNearPlane(b);
    if (da <= 0.0 && db <= 0.0) return;
    vec3 start = toScreen(da < 0.0 ? mix(a, b, da / (da - db)) : a);
    vec3 end = toScreen(db < 0.0 ? mix(b, a, db / (db - da)) : b);

    float radius = 0.5 * uWidth;
    float span = distance(start.xy, end.xy);
    vec2 along = radius * (span > 0.0 ? (end.xy - start.xy) / span : vec2(1.0, 0.0));
    vec2 side = vec2(-along.y, along.x);

    // The quad overshoots each end by a radius, so that strokes which meet leave no gap.
    float far = -1.0 - span / radius;
    emit(start, -along + side, vec3(1.0, far, 1.0));
    emit(start, -along - side, vec3(1.0, far, -1.0));
    emit(end, along + side, vec3(far, 1.0, 1.0));
    emit(end, along - side, vec3(far, 1.0, -1.0));
    EndPrimitive();
}

// The edge runs from a to b. `inside` is our own third corner, `across` the neighbour's.
void testEdge(bool front, vec4 a, vec4 b, vec4 inside, vec4 across) {
    bool border = across == inside;
    bool turnsAway = front && !facesEye(a, across, b);
    bool crease = front && uCreases && isCrease(a.xyz, b.xyz, inside.xyz, across.xyz);
    if (border || turnsAway || crease) emitStroke(a, b);
}

void main() {
    vec4 v0 = gl_in[0].gl_Position;
    vec4 v2 = gl_in[2].gl_Position;
    vec4 v4 = gl_in[4].gl_Position;
    bool front = facesEye(v0, v2, v4);

    testEdge(front, v0, v2, v4, gl_in[1].gl_Position);
    testEdge(front, v2, v4, v0, gl_in[3].gl_Position);
    testEdge(front, v4, v0, v2, gl_in[5].gl_Position);
}
