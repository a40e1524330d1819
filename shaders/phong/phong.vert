#version 330 core
// Phong lighting: no geometry shader, just the two stages that every program has.

#pragma hedgehog title Phong lighting
#pragma hedgehog order 14
#pragma hedgehog mesh teapot
#pragma hedgehog camera 20,20,2.8
#pragma hedgehog preset "Clay" uSpecular=0 uColor=0.8,0.45,0.3
#pragma hedgehog preset "Porcelain" uSpecular=1 uShininess=150 uColor=0.75,0.8,0.9

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

in vec3 aPosition;
in vec3 aNormal;

// Both are in eye space. The rasteriser blends them across each triangle.
out vec3 vPosition;
out vec3 vNormal;

void main() {
    vec4 eyePosition = uModelViewMatrix * vec4(aPosition, 1.0);
    vPosition = eyePosition.xyz;
    vNormal = uNormalMatrix * aNormal;
    gl_Position = uProjectionMatrix * eyePosition;
}
