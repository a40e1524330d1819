#version 330 core
// Wireframe: the surface and its edges in one pass. No line is drawn. The triangle passes
// through with its corners labelled, and the fragment shader paints near the edges.

#pragma hedgehog title Wireframe
#pragma hedgehog order 13
#pragma hedgehog mesh bunny
#pragma hedgehog camera 5,8,2.9

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in vec3 vNormal[];
out vec3 gNormal;
out vec3 gWeights;

void main() {
    for (int i = 0; i < 3; i++) {
        // (1,0,0), (0,1,0) and (0,0,1). Interpolated, each weight falls to zero along one edge.
        gWeights = vec3(i == 0, i == 1, i == 2);
        gNormal = vNormal[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
    EndPrimitive();
}
