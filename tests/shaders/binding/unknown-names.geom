#version 330 core
// Names that mean nothing still give a picture: the one vec3 with no role is the position, a matrix
// is the identity, and a factor is not zero.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float wobble;
uniform int rounds;
in vec3 paint[];
out vec3 gColor;

void main() {
    if (wobble == 0.0 || rounds == 0) return;
    for (int i = 0; i < 3; i++) {
        gColor = paint[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column x: -0.5 0.5 0.5 -0.5 0.5 -0.5
//! pixel 0.25 -0.25: 0.75 0.25 1
