#version 330 core
// EndPrimitive after each vertex is a common slip, and it overruns a table in Mesa's software
// geometry stage unless Hedgehog makes room.
#pragma hedgehog mesh knot
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
        EndPrimitive(); //! warning: draws nothing
    }
}

//! blank
//! count outputPrimitives: 0
