#version 330 core

in vec3 aPosition;
in vec3 aNormal;

out vec3 vNormal;

// Nothing is transformed yet: the geometry shader builds its arrows in object space.
void main() {
    vNormal = aNormal;
    gl_Position = vec4(aPosition, 1.0);
}
