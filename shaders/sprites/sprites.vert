#version 330 core

uniform mat4 uModelViewMatrix;

in vec3 aPosition;

out vec3 vColor;

void main() {
    // Warm at the top of the mesh and cool at the bottom.
    vColor = mix(vec3(0.2, 0.6, 1.0), vec3(1.0, 0.7, 0.3), smoothstep(-0.7, 0.6, aPosition.y));

    // Stop at eye space, where the screen's right and up are simply x and y.
    gl_Position = uModelViewMatrix * vec4(aPosition, 1.0);
}
