#version 150
// Each stage names another version.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in float height[];
out float level;

void main() {
    for (int i = 0; i < 3; i++) {
        level = height[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0 0.25: 0.75 0 1
