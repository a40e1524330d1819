#version 330 core
#pragma hedgehog mesh sphere
in vec2 vTexCoord;
out vec4 color;

void main() {
    color = vec4(1.0, 0.5, 0.0, vTexCoord.t); //! warning: varies, but blending is off
}

//! pixel 0 0: 1 0.5 0
