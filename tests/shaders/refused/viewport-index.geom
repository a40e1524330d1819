#version 410 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    gl_ViewportIndex = 1; //! error: gl_ViewportIndex
}
