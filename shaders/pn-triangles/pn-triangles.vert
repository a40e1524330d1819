#version 330 core

in vec3 aPosition;
in vec3 aNormal;

out vec3 vNormal;

// Stay in the mesh's own space. The evaluation shader projects the vertices that it makes.
void main() {
    vNormal = aNormal;
    gl_Position = vec4(aPosition, 1.0);
}
