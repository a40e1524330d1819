#version 330 core

in vec3 eColor;
out vec4 fColor;

void main() {
    fColor = vec4(eColor, 1.0);
}
