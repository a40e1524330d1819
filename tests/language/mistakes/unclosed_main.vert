#version 330 core
void main() { //! error: this '{' has no closing '}'
    gl_Position = vec4(1);
