#version 330 core

uniform float uSize = 3.0; // [1, 6] Size of the land

in vec3 aPosition;
in vec3 aNormal;
in vec2 aTexCoord;

out vec3 vNormal;
out vec2 vTexCoord;

// The land is still flat here, and in world space, where the camera's position is known.
void main() {
    vNormal = aNormal;
    vTexCoord = aTexCoord;
    gl_Position = vec4(uSize * aPosition, 1.0);
}
