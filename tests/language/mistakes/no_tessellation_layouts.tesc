#version 400 core //! error: add a line such as 'layout(vertices = 3) out;'
void main() {}
