#version 330 core
in vec4 aPosition;

void main() {
    gl_ClipDistance[0] = aPosition.x + 0.25;
    gl_ClipDistance[1] = 0.125 - aPosition.y;
    gl_Position = aPosition;
}
