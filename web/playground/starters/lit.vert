#version 330 core
#pragma hedgehog title My lighting
#pragma hedgehog mesh torus

// The mesh's attributes and these matrices are filled in by name.
in vec3 aPosition;
in vec3 aNormal;
uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

// Outputs are blended across each triangle.
out vec3 vNormal;

// Runs once for each vertex, to place it on the screen.
void main() {
    vNormal = uNormalMatrix * aNormal;
    vec4 eye = uModelViewMatrix * vec4(aPosition, 1.0);
    gl_Position = uProjectionMatrix * eye;
}
