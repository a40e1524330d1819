#version 330 core
out vec4 result;

void main() {
    result = vec4(gl_PrimitiveID / 10, gl_PrimitiveID % 10 / 4.0, 1, 1);
}
