#version 330 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    float middle = 1.0 – 0.5; //! error: –
}
