#version 400 core
#pragma hedgehog vertices 16
#pragma hedgehog camera none

// Four patches, each a square with its corners row by row.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    vec2 cell = vec2(gl_VertexID >> 2 & 1, gl_VertexID >> 3);
    gl_Position = vec4(0.8 * corner + cell - 0.9, 0.0, 1.0);
}
