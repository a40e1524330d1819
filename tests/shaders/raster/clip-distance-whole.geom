#version 330 core
// Neither array has a size here, so both are as long as the vertex shader's.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out vec3 gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        gColor = vec3(0, 1, 1);
        gl_Position = gl_in[i].gl_Position;
        gl_ClipDistance = gl_in[i].gl_ClipDistance;
        EmitVertex();
    }
}

//! pixel -0.24 0.115: 0 1 1
//! pixel -0.26 0.115: background
//! pixel -0.24 0.135: background
