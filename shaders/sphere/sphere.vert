#version 330 core

in vec3 aPosition;

// Nothing is transformed yet: the sphere's centre is the origin of object space.
void main() {
    gl_Position = vec4(aPosition, 1.0);
}
