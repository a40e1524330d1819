#version 330 core

uniform mat4 uModelViewProjectionMatrix;

in vec3 aPosition;

// Blending commutes with a matrix, so transform four control points instead of the whole curve.
void main() {
    gl_Position = uModelViewProjectionMatrix * vec4(aPosition, 1.0);
}
