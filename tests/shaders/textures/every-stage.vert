#version 330 core
uniform sampler2D uPhoto;
in vec4 aPosition;
out float vRed;

void main() {
    vRed = texture(uPhoto, vec2(0.5, 0.75)).r;
    gl_Position = aPosition;
}
