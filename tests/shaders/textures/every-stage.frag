#version 330 core
uniform sampler2D uPhoto;
in vec2 gRedGreen;
out vec4 result;

void main() {
    result = vec4(gRedGreen, texture(uPhoto, vec2(0.25, 0.375)).b, 1);
}
