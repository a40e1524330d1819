#version 330 compatibility
// The same in a geometry shader. The cpu path gives the driver none of it, and a page falls back
// to that path.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        gl_Position.z = gl_Position.x / 666.25; //! error on stage instanced: spoilt
        EmitVertex();
    }
}

//! column x: -0.5 0.5 0.5 -0.5 0.5 -0.5
//! pixel 0.75 0: background
