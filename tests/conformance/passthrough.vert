// What a test means by "[vertex shader passthrough]".
in vec4 piglit_vertex;

void main() {
    gl_Position = piglit_vertex;
}
