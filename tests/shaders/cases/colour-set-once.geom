#version 330 core
// Some drivers lose an output at each emit. Here all three vertices keep it.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out vec3 gColor;

void main() {
    gColor = vec3(1, 0, 0.5);
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex(); //! warning: gColor
    }
}

//! column gColor.2: 0.5 0.5 0.5 0.5 0.5 0.5
//! pixel 0 0: 1 0 0.5
