#version 330 core

uniform vec3 uColor = vec3(1.0, 0.85, 0.35); // [color] Colour of the silhouette

out vec4 fColor;

void main() {
    fColor = vec4(uColor, 1.0);
}
