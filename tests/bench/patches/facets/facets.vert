#version 400 core
in vec3 aPosition;
in vec3 aNormal;
out vec3 vPosition;
out vec3 vNormal;

void main() {
    vPosition = aPosition;
    vNormal = aNormal;
}
