#version 330 core
// Helpers that emit, with prototypes, overloads, and parameters of each direction.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out float gMark;

void emit(int corner, inout float mark);

void emit(in vec4 position, out float next) {
    gl_Position = position;
    next = gMark * 2;
    EmitVertex();
}

void main() {
    float mark = 1;
    emit(0, mark);
    emit(1, mark);
    emit(2, mark);
}

void emit(int corner, inout float mark) {
    gMark = mark + corner;
    emit(gl_in[corner].gl_Position, mark);
}

//! column gMark: 1 3 8 1 3 8
