#version 330 core
// A block's members are bound by name like any uniform.
#pragma hedgehog mesh square
#pragma hedgehog camera 0,0,4
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

layout(std140) uniform Matrices {
    mat4 projection;
    mat4 view;
};
uniform Placement {
    mat4 model;
} placement;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = projection * view * placement.model * gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column w: 4 4 4 4 4 4
