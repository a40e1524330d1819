#version 430 core
layout(location = 0) in vec3 whereabouts;
layout(location = 3) out vec2 fromVertex;

void main() {
    fromVertex = whereabouts.xy + 0.5;
    gl_Position = vec4(whereabouts, 1);
}
