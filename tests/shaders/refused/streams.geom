#version 400 core
layout(points) in;
layout(points, max_vertices = 1) out;

void main() {
    EmitStreamVertex(1); //! error: stream
}
