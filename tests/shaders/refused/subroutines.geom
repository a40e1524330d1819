#version 400 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
subroutine vec3 Shading(vec3 normal); //! error: subroutine

void main() {}
