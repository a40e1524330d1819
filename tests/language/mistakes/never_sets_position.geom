#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
void main() { //! warning: gl_Position is never set
    EmitVertex();
}
