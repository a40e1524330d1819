#version 330 core
// Written for transform feedback, it never sets a position. Its table is there all the same, and a
// warning says why the picture is blank.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(points) in;
layout(points, max_vertices = 1) out;
out float gAge;

void main() { //! warning: gl_Position
    gAge = gl_PrimitiveIDIn + 0.5;
    EmitVertex();
}

//! blank
//! column gAge: 0.5 1.5 2.5 3.5
