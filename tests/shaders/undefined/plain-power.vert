#version 330 core
// The rules hold with no geometry shader too.
#pragma hedgehog mesh square
#pragma hedgehog camera none
in vec3 aPosition;
out float vValue;

void main() {
    vValue = pow(-2.0 + aPosition.z, 3.0); //! warning: pow(-2, 3) is undefined
    gl_Position = vec4(aPosition, 1.0);
}

//! column vValue: -8 -8 -8 -8 -8 -8
