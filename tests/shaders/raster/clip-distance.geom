#version 330 core
// One distance comes from the vertex shader and cuts off the left. Another cuts off the top. Both
// cut between pixels: WebGL2 must discard whole ones, where a real clip is antialiased.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out vec3 gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        gColor = vec3(0, 1, 1);
        gl_Position = gl_in[i].gl_Position;
        gl_ClipDistance[0] = gl_in[i].gl_ClipDistance[0];
        gl_ClipDistance[1] = 0.125 - gl_Position.y;
        EmitVertex();
    }
}

//! pixel -0.24 0.115: 0 1 1
//! pixel -0.26 0.115: background
//! pixel -0.24 0.135: background
