#version 330 core
layout(triangle) in; //! error: unknown layout 'triangle'; did you mean 'triangles'?
layout(triangles, max_vertices = 3) out; //! error: 'triangles' does not belong in this layout; did you mean 'triangle_strip'?
layout(line_strip) in; //! error: did you mean 'lines'?
layout(max_vertices = 3) in; //! error: a geometry shader has lines such as
layout(lines) in;
layout(lines) in uniform; //! error: a layout cannot be 'in'
layout(points) in; //! error: disagrees with an earlier layout
layout(max_vertices = 4) out; //! error: disagrees with an earlier layout
in vec3 vNormal[3]; //! error: the input primitive has 2 vertices, but this takes it for 3
void main() {
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
}
