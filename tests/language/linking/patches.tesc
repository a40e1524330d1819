#version 400 core
layout(vertices = 3) out;
out float cEach[];
out vec2 cWide[];
void main() {}
