#version 430 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
layout(std430, binding = 0) buffer Particles { vec4 places[]; }; //! error: storage buffer

void main() {}
