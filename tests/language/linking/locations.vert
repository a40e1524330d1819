#version 410 core
layout(location = 0) out vec3 first;
layout(location = 1) out float second;
void main() {
    first = vec3(1);
    second = 2.0;
}
