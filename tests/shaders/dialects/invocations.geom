#version 400
// Each invocation has its own max_vertices and its own globals, and they come out in order.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles, invocations = 3) in;
layout(triangle_strip, max_vertices = 3) out;
out float gCopy;
int emitted = 0;

void main() {
    for (int i = 0; i < 4; i++) {
        gCopy = 10 * gl_InvocationID + emitted++;
        gl_Position = vec4(gl_in[i % 3].gl_Position.xy / 2 + (gl_InvocationID - 1) * 0.6, 0, 1);
        EmitVertex();
    }
}

//! column gCopy: 0 1 2 10 11 12 20 21 22 0 1 2 10 11 12 20 21 22
//! count droppedVertices: 6
