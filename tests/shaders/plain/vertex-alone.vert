#version 330 core
// The default fragment shader shows its colour.
#pragma hedgehog mesh square
#pragma hedgehog camera none
in vec3 aPosition;
out vec3 vColor;

void main() {
    vColor = vec3(0.5 + 0.5 * aPosition.xy, 1.0);
    gl_Position = vec4(aPosition, 1.0);
}

//! pixel 0.25 -0.25: 0.625 0.375 1
//! pixel 0.75 0: background
