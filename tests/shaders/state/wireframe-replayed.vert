#version 330 core
#pragma hedgehog polygon line
#pragma hedgehog mesh cube
#pragma hedgehog instances 4
uniform mat4 uModelViewProjectionMatrix;
in vec3 aPosition;
out vec4 vColor;

void main() {
    vec3 place = vec3(gl_InstanceID % 2, gl_InstanceID / 2, 0.5) * 2.0 - 1.0;
    vColor = vec4(0.7 + 0.3 * place, 1.0);
    gl_Position = uModelViewProjectionMatrix * vec4(0.6 * aPosition + 0.5 * place, 1.0);
}
