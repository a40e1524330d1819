#version 330 core
layout(points) in;
layout(points, max_vertices = 1025) out; //! error: 1024

void main() {}
