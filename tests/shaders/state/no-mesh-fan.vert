#version 330 core
#pragma hedgehog vertices 5 triangle_fan
out float vNumber;

void main() {
    vNumber = float(gl_VertexID);
    gl_Position = vec4(0.4 * vNumber - 0.8, 0.1 * vNumber * vNumber - 0.8, 0.0, 1.0);
}

//! column vNumber: 0 1 2 0 2 3 0 3 4
