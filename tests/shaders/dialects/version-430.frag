#version 430 core
layout(location = 1) in vec3 shade;
layout(location = 0) out vec4 result;

void main() {
    result = vec4(shade, 1);
}
