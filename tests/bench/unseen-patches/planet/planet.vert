#version 400 core
#pragma hedgehog mesh sphere

in vec4 Position;
out vec3 vPosition;

void main() {
    vPosition = normalize(Position.xyz);
}
