#version 330 core
// vertex
void main() { gl_Position = vec4(0); }
// fragment
void main() {} //! error: start each with a line like '#shader vertex'
