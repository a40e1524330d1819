#version 400 core
#pragma hedgehog mesh teapot
#pragma hedgehog surface 0.2,0.12,0.06

in vec3 position;
in vec3 normal;

out Root {
    vec3 position;
    vec3 normal;
} root;

void main() {
    root.position = position;
    root.normal = normal;
}
