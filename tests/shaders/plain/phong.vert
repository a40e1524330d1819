#version 330 core
// A vertex and a fragment shader, with the names of a well-known tutorial.
#pragma hedgehog mesh torus
layout(location = 0) in vec3 aPos;
layout(location = 1) in vec3 aNormal;
uniform mat4 model, view, projection;
out vec3 FragPos, Normal;

void main() {
    FragPos = vec3(model * vec4(aPos, 1.0));
    Normal = mat3(model) * aNormal;
    gl_Position = projection * view * vec4(FragPos, 1.0);
}

//! steps: vertex vertex vertex
//! count inputPrimitives: 1024
//! count outputPrimitives: 1024
