#version 330 core
in vec3 aPosition;
out vec3 vColor;

void main() { //! warning: gl_Position
    vColor = aPosition;
}

//! blank
