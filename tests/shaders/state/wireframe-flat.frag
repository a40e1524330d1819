#version 330 core
flat in vec4 gColor;
out vec4 color;

void main() {
    color = gColor;
}
