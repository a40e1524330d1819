#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
in gl_PerVertex { vec4 gl_Position; } gl_in[];
out gl_PerVertex { vec4 gl_Position; float gl_Other; }; //! error: gl_PerVertex has no 'gl_Other'
void main() {
    gl_PointSize = 2.0; //! error: 'gl_PointSize' is left out of this shader's gl_PerVertex
}
