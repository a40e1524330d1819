#version 330 compatibility
// The fixed-function names for matrices, attributes and varyings.
#pragma hedgehog mesh square
#pragma hedgehog camera 60,0,3
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
in vec3 vFacing[];
in vec4 vProjected[];
out vec2 gFacing;
out float gGap;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_ProjectionMatrix * gl_in[i].gl_Position;
        gl_FrontColor = gl_in[i].gl_FrontColor;
        gl_TexCoord[0] = gl_in[i].gl_TexCoord[0];
        gFacing = abs(vFacing[i].xz);
        gGap = distance(gl_Position, vProjected[i]);
        EmitVertex();
    }
}

//! column gFacing.0 starts: 0.866025
//! column gFacing.1 starts: 0.5
//! column gGap: 0 0 0 0 0 0
//! pixel 0 0: 1 0.5 0.5
