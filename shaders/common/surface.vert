#version 330 core

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;

in vec3 aMeshPosition;
in vec3 aMeshNormal;
in vec4 aMeshColor;
out vec3 vNormal;
out vec3 vColor;

void main() {
    vNormal = mat3(uModelViewMatrix) * aMeshNormal;
    vColor = aMeshColor.rgb;
    gl_Position = uProjectionMatrix * (uModelViewMatrix * vec4(aMeshPosition, 1.0));
}
