#version 400 core //! error: add a line such as 'layout(triangles) in;'
layout(cw) in;
void main() {}
