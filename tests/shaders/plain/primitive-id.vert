#version 330 core
#pragma hedgehog vertices 4 triangle_strip
#pragma hedgehog instances 2

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(0.8 * corner + vec2(gl_InstanceID - 0.9, -0.4), 0.0, 1.0);
}

//! pixel -0.8 -0.3: 1 0 1
//! pixel -0.2 0.3: 0 1 1
//! pixel 0.2 -0.3: 1 0 1
//! pixel 0.8 0.3: 0 1 1
