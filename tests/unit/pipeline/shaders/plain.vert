#version 330 core
in vec4 position;
void main() { gl_Position = position; }
