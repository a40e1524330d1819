#version 330 core
uniform int uRounds = 1000000000;
in vec4 aPosition;

void main() {
    gl_Position = aPosition;
    for (int i = 0; i < uRounds; i++) gl_Position.x = sin(gl_Position.x); //! error: loop
}
