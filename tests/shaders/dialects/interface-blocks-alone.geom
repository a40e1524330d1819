#version 330 core
// The default stages must fit blocks too.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in VS_OUT {
    vec3 normal;
    vec2 texCoords;
} gs_in[];
out GS_OUT {
    vec3 color;
} gs_out;

void main() {
    for (int i = 0; i < 3; i++) {
        gs_out.color = vec3(gs_in[i].texCoords, gs_in[i].normal.z);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0.25 -0.25: 0.75 0.25 1
