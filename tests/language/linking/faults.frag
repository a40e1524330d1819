#version 330 core
in vec3 vNormal; //! error: the geometry shader must copy it to an output of its own
out vec4 color;
void main() {
    color = vec4(vNormal, 1);
}
