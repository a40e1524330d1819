#version 330 core
// Matrices of uneven shape, through operators, constructors and functions.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform mat2x3 uTall = mat2x3(1, 2, 3, 4, 5, 6);
out mat2 gSquare;
out vec2 gFacts;

void main() {
    mat2 product = transpose(uTall) * uTall;
    gSquare = product * inverse(mat2(2));
    gFacts = vec2(determinant(product), (vec3(1) * uTall).y + mat4(uTall)[3][3]);
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gSquare.0 starts: 7
//! column gSquare.1 starts: 16
//! column gSquare.3 starts: 38.5
//! column gFacts.0 starts: 54
//! column gFacts.1 starts: 16
