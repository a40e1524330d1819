#version 400 core
#pragma hedgehog vertices 4
#pragma hedgehog instances 9
#pragma hedgehog camera none
#pragma hedgehog edges off
out int vInstance;

void main() {
    vInstance = gl_InstanceID;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(0.5 * corner + 0.65 * vec2(gl_InstanceID % 3, gl_InstanceID / 3) - 0.9, 0, 1);
}
