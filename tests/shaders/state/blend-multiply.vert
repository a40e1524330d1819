#version 330 core
// The depth test still holds.
#pragma hedgehog blend multiply
#pragma hedgehog background 0.2,0.4,0.8
#pragma hedgehog vertices 4 triangle_strip
#pragma hedgehog instances 2
out vec4 vColor;

// A red square, then a farther green one that overlaps it and is wound the other way.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    if (gl_InstanceID == 1) corner = corner.yx;
    vColor = vec4(1 - gl_InstanceID, gl_InstanceID, 0, 0.5);
    gl_Position = vec4(corner - 0.75 + 0.5 * gl_InstanceID, 0.5 * gl_InstanceID, 1.0);
}

//! pixel -0.5 -0.5: 0.2 0 0
//! pixel 0 0: 0.2 0 0
//! pixel 0.5 0.5: 0 0.4 0
