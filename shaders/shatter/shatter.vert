#version 330 core

uniform mat4 uModelMatrix;

in vec3 aPosition;

// Stop at world space: the shards fly there, wherever the camera goes.
void main() {
    gl_Position = uModelMatrix * vec4(aPosition, 1.0);
}
