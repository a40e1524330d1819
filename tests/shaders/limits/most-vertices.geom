#version 330 core
// The largest max_vertices, filled and passed, under a plan.
#pragma hedgehog mesh triangle
layout(triangles) in;
layout(triangle_strip, max_vertices = 1024) out;
out vec3 gColor;

void main() {
    for (int i = 0; i < 1030; i++) {
        float turn = i / 2 / 30.0;
        gl_Position = vec4(vec2(cos(turn), sin(turn)) * (i / 1300.0 + (i & 1) * 0.15), 0, 1);
        gColor = vec3(1, turn / 20, 0);
        EmitVertex();
    }
}

//! may fail on stage
//! tolerance: 0.001
//! count emittedVertices: 1024
//! count droppedVertices: 6
//! count outputPrimitives: 1022
