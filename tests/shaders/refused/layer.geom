#version 330 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    gl_Layer = 1; //! error: gl_Layer
}
