#version 330 core

uniform mat4 uModelViewProjectionMatrix;

in vec3 aPosition;

// All the way to clip space: which way a triangle faces is decided after the projection.
void main() {
    gl_Position = uModelViewProjectionMatrix * vec4(aPosition, 1.0);
}
