#version 330 core
flat in vec4 gColor;
out vec4 color;

void main() {
    color = gl_FrontFacing ? gColor : vec4(1.0, 0.0, 0.0, 1.0);
}
