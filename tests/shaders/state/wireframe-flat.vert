#version 330 core
#pragma hedgehog polygon line
#pragma hedgehog vertices 6
out vec4 vColor;

void main() {
    vColor = vec4(gl_VertexID % 3 == 2, 1, 0, 1);
    vec2 corner = vec2(gl_VertexID % 3 == 1, gl_VertexID % 3 == 2);
    gl_Position = vec4(gl_VertexID < 3 ? 0.8 * corner : -0.8 * corner.yx - 0.1, 0.0, 1.0);
}
