#version 330 core
#pragma hedgehog mesh square
#pragma hedgehog cull front //! warning: every triangle in view is culled
out vec4 color;

void main() {
    color = vec4(1.0, 0.5, 0.0, 1.0);
}

//! blank
