#version 330 core
// The same under a plan, where neighbouring triangles would share their vertices.
#pragma hedgehog mesh triangle
layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;
flat out vec3 gColor;

void main() {
    for (int i = 0; i < 6; i++) {
        gColor = vec3(i / 5.0, 1 - i / 5.0, 1);
        gl_Position = vec4(0.6 * (i >> 1) - 0.6, (i & 1) - 0.5, 0, 1);
        EmitVertex();
    }
}

//! pixel -0.5 -0.3: 0.4 0.6 1
//! pixel -0.1 0.3: 0.6 0.4 1
//! pixel 0.1 -0.3: 0.8 0.2 1
//! pixel 0.5 0.3: 1 0 1
