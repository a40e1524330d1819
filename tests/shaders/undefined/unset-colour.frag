#version 330 core
// A fragment's colour starts at zero.
#pragma hedgehog mesh square
out vec4 color; //! warning: 'color', or a part of it, is used before

void main() {
    color += vec4(0.25, 0.5, 0.75, 1.0);
}

//! pixel 0 0: 0.25 0.5 0.75
