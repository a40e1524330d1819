#version 330 core
out vec4 color;

void main() {
    color = vec4(gl_PrimitiveID, 1, 0, 1); //! warning: the geometry shader never writes it
}
