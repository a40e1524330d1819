#version 330 core

uniform mat4 uModelMatrix;

in vec3 aPosition;

// Stop at world space, where "down" stays down wherever the camera goes.
void main() {
    gl_Position = uModelMatrix * vec4(aPosition, 1.0);
}
