#version 400 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    dvec3 exact = dvec3(0); //! error: double
}
