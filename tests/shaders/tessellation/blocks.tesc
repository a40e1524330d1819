#version 400 core
// Three corners become one point, and nothing has a gl_Position before the evaluation shader.
layout(vertices = 1) out;
struct Bump {
    vec2 centre;
    float heights[2];
};
in Corner {
    vec2 place;
} corners[];
out Frame {
    mat3x2 places;
} frames[];
patch out Bump bump;

void main() {
    frames[gl_InvocationID].places = mat3x2(corners[0].place, corners[1].place, corners[2].place);
    bump = Bump(corners[gl_PatchVerticesIn - 1].place, float[](0.25, 0.75));
    gl_TessLevelOuter = float[](2, 2, 2, 2);
    gl_TessLevelInner = float[](2, 2);
}
