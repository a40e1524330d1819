#version 330 core
out float height;
void main() {
    height = 1.0;
    gl_Position = vec4(1);
}
