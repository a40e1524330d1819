#version 330 core
in vec4 aPosition;

void main() {
    gl_PointSize = aPosition.x < 0 ? 6 : 12;
    gl_Position = aPosition;
}
