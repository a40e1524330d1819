#version 330 core
in vec4 aPosition;

void main() {
    gl_Position = aPosition;
    for (;;) gl_Position.x = -gl_Position.x; //! error: loop
}
