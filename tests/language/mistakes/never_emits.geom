#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
void main() { //! warning: EmitVertex() is never called
    gl_Position = gl_in[0].gl_Position;
}
