#version 330 core
// A plain program in several instances. With no depth test the picture shows their order.
#pragma hedgehog blend alpha
#pragma hedgehog depth off
#pragma hedgehog instances 4
uniform int count = 2; // [0, 4]
uniform int mode;      // [0, 4]
uniform mat4 uModelViewProjectionMatrix;

in vec3 aPosition;
out vec4 vColor;

void main() {
    vColor = vec4(gl_InstanceID / 3.0, aPosition.z * 0.5 + 0.5, mode / 4.0, 0.75);
    vec3 shift = vec3(0.05 * count * gl_InstanceID, 0.0, 0.0);
    gl_Position = uModelViewProjectionMatrix * vec4(aPosition + shift, 1.0);
}
