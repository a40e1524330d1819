#version 330 core
in Pixel { noperspective vec3 normal; flat uint id; } from;
out vec4 color;
void main() {
    color = vec4(from.normal, from.id);
}
