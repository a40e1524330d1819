#version 330 core

in vec2 eCoord;
out vec4 fColor;

// Red grows with u, and green with v.
void main() {
    fColor = vec4(0.4 + 0.6 * eCoord, 0.7, 1.0);
}
