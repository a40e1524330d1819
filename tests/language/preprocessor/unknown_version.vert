#version 3.3 //! error: unknown version; write '#version 330 core'
void main() {}
