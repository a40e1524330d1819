#version 330 core
// The largest max_vertices, where the vertices decide how many are emitted.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 1024) out;

void main() {
    vec4 corner = gl_in[2].gl_Position;
    for (int i = 0; i < 1000 + 100 * corner.x; i++) {
        gl_Position = corner + vec4(i % 32 - 16, i / 32 - 16, 0, 0) / 48;
        EmitVertex();
    }
}

//! may fail on stage
//! count emittedVertices: 1974
//! count droppedVertices: 26
