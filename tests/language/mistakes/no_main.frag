#version 330 core //! error: the fragment shader has no 'void main()'
void Main() {}
