#version 330 core
// The user's image in all three stages: filtered, repeating, and with its top row at t = 1.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform sampler2D uPhoto;
in float vRed[];
out vec2 gRedGreen;
out vec2 gSize;

void main() {
    gSize = textureSize(uPhoto, 0);
    for (int i = 0; i < 3; i++) {
        gRedGreen = vec2(vRed[i], textureLod(uPhoto, vec2(1.375, -0.25), 0).g);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! tolerance: 0.01
//! column gRedGreen.0 starts: 0.5
//! column gRedGreen.1 starts: 0.25
//! column gSize.0 starts: 2
//! pixel 0 0: 0.5 0.25 0.75
