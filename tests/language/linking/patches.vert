#version 400 core
out vec3 vColor;
void main() { vColor = vec3(1); }
