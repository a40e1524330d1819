#version 330 core
#pragma hedgehog mesh cube
in vec4 aPosition;

void main() {
    gl_Position = aPosition;
    while (gl_Position.x > 0.0) gl_Position.y += 1.0; //! error: loop
}
