#version 330 core
out vec4 color;

void main() {
    color = vec4(1, gl_FrontFacing, !gl_FrontFacing, 1);
}

//! pixel 0.4 0: 1 1 0
//! pixel -0.5 -0.13: 1 0 1
