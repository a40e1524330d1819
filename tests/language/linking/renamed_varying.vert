#version 330 core
out vec3 worldNormal;
void main() {
    worldNormal = vec3(1);
}
