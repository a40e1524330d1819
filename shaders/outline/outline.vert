#version 330 core

uniform mat4 uModelViewMatrix;

in vec3 aPosition;

// Stop at eye space, where angles between faces are still true.
void main() {
    gl_Position = uModelViewMatrix * vec4(aPosition, 1.0);
}
