#version 400 core
// 4,096 tiles of ground, with no attributes.
#pragma hedgehog vertices 4
#pragma hedgehog instances 4096
#pragma hedgehog camera 20,25,1.6
out vec2 vGround;

void main() {
    ivec2 corner = ivec2(gl_InstanceID & 63, gl_InstanceID >> 6) + ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    vGround = vec2(corner) / 16.0 - 2.0;
}
