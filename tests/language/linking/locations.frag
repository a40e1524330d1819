#version 410 core
// The names are swapped, and the locations decide.
layout(location = 0) in vec3 second;
layout(location = 1) in float first;
out vec4 color;
void main() {
    color = vec4(second, first);
}
