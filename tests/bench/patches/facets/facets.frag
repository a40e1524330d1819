#version 400 core
in vec3 gNormal;
out vec4 color;

void main() {
    color = vec4(vec3(0.2 + 0.8 * abs(normalize(gNormal).z)), 1.0);
}
