#version 330 core
struct Frame { vec3 axes[2]; mat2 turn; };
out Corner { vec3 normal; Frame frame; flat int id; };
layout(std140) uniform Camera { mat4 view; } camera;
void main() {
    normal = vec3(1);
    frame = Frame(vec3[](normal, normal), mat2(1));
    id = gl_VertexID;
    gl_ClipDistance[1] = 1.0;
    gl_Position = camera.view[3];
}
