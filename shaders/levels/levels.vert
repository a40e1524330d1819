#version 330 core

in vec3 aPosition;

// The mesh's vertices are only the corners of patches, so nothing is projected yet.
void main() {
    gl_Position = vec4(aPosition, 1.0);
}
