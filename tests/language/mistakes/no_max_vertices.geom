#version 330 core //! error: has no max_vertices; add a line such as
layout(points) in;
layout(points) out;
void main() {
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
}
