#version 330 core
in vec4 vColor;
out vec4 color;

void main() {
    color = vColor;
}
