#version 330 core
// The largest max_vertices, filled and passed, under a plan.
#pragma hedgehog mesh triangle
layout(triangles) in;
layout(line_strip, max_vertices = 1024) out;

void main() {
    for (int i = 0; i < 1030; i++) {
        gl_Position = vec4(vec2(cos(i / 50.0), sin(i / 50.0)) * i / 1100, 0, 1);
        EmitVertex();
    }
}

//! may fail on stage
//! tolerance: 0.001
//! count emittedVertices: 1024
//! count droppedVertices: 6
//! count outputPrimitives: 1023
