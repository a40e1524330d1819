#version 330 core
// Of three lines, two fit.
#pragma hedgehog mesh triangle
layout(triangles) in;
layout(line_strip, max_vertices = 4) out;

void main() {
    for (int line = 0; line < 3; line++) {
        gl_Position = vec4(-0.5, line / 4.0, 0, 1);
        EmitVertex(); //! warning: vertex 5
        gl_Position = vec4(0.5, line / 4.0, 0, 1);
        EmitVertex();
        EndPrimitive();
    }
}

//! column y: 0 0 0.25 0.25
//! count droppedVertices: 2
