#version 330 core
// A mesh with no triangles is drawn as what it has.
#pragma hedgehog mesh points
uniform mat4 uModelViewProjectionMatrix;
in vec4 aPosition;

void main() {
    gl_PointSize = 3.0;
    gl_Position = uModelViewProjectionMatrix * aPosition;
}

//! count outputPrimitives: 729
//! steps: vertex
