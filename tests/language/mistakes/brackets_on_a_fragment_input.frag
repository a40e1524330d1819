#version 330 core
in vec3 gColor[];
out vec4 color;
void main() {
    color = vec4(gColor, 1.0); //! error: declare 'gColor' without []
}
