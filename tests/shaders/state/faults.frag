#version 330 core
#pragma hedgehog blend alhpa //! error: blend takes none, alpha, add or multiply, not 'alhpa'
#pragma hedgehog cull //! error: cull takes none, back or front
#pragma hedgehog depth less write //! error: 'write' does not belong after depth
#pragma hedgehog instances 0 //! error: from 1 to 1000000
#pragma hedgehog instances 1000001 //! error: from 1 to 1000000
#pragma hedgehog vertices 2 //! error: one triangle takes 3 vertices
out vec4 color;

void main() {
    color = vec4(1.0);
}

//! errors: 6
