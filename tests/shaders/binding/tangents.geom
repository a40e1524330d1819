#version 330 core
// A shader may read every attribute at once. On the square, u runs along x and v along y.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in vec4 vTangent[];
in vec3 vBitangent[], vColor[];
out vec4 gTangent;
out vec3 gBitangent, gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        gTangent = vTangent[i];
        gBitangent = vBitangent[i];
        gColor = vColor[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gTangent.0: 1 1 1 1 1 1
//! column gTangent.1: 0 0 0 0 0 0
//! column gTangent.3: 1 1 1 1 1 1
//! column gBitangent.0: 0 0 0 0 0 0
//! column gBitangent.1: 1 1 1 1 1 1
