#version 330 core
// One triangle that covers the picture, from its vertices' numbers alone.
#pragma hedgehog vertices 3
out vec4 vColor;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    vColor = vec4(corner, 0.0, 1.0);
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}

//! column x: -1 3 -1
//! pixel 0.5 -0.5: 0.75 0.25 0
