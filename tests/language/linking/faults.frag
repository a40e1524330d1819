#version 330 core
in vec3 vNormal; //! error: the geometry shader must copy it to an output of its own
uniform vec2 uSame = vec2(1.0, 1.0);
uniform vec2 uOther = vec2(1); //! error: 'uOther' has another initialiser in the vertex shader
out vec4 color;
void main() {
    color = vec4(vNormal, 1);
}
