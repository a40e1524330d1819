#version 400 core
in vec3 eNormal;
out vec4 color;

void main() {
    color = vec4(vec3(0.2 + 0.8 * abs(normalize(eNormal).z)), 1.0);
}
