#version 330 core

uniform vec3 uColor = vec3(1.0, 0.72, 0.36); // [color] Colour of the hair
uniform mat4 uModelViewMatrix;
uniform mat3 uNormalMatrix;

in vec3 aPosition;
in vec3 aNormal;

out vec3 vNormal;
out vec4 vColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

void main() {
    vec3 n = uNormalMatrix * aNormal;
    vNormal = length(n) > 0.0 ? normalize(n) : n;

    // A line has no surface to light, so a hair takes the light that falls on its root.
    float diffuse = max(dot(vNormal, TO_LIGHT), 0.0);
    vColor = vec4(uColor * (0.25 + 0.75 * diffuse), 1.0);

    // Stop at eye space. The geometry shader projects, once the hair has grown.
    gl_Position = uModelViewMatrix * vec4(aPosition, 1.0);
}
