#version 330 core

uniform vec3 uDark = vec3(0.95, 0.6, 0.25); // [color] Darkest hair
uniform vec3 uFair = vec3(1.0, 0.9, 0.68);  // [color] Fairest hair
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

    // Hair of one colour would merge into a blob. A fast zigzag gives each tuft its own shade.
    float shade = abs(2.0 * fract(dot(aNormal, vec3(23.0, 37.0, 17.0))) - 1.0);

    // A line has no surface to light, so a hair takes the light that falls on its root.
    float diffuse = max(dot(vNormal, TO_LIGHT), 0.0);
    vColor = vec4(mix(uDark, uFair, shade) * (0.35 + 0.7 * diffuse), 1.0);

    // Stop at eye space. The geometry shader projects, once the hair has grown.
    gl_Position = uModelViewMatrix * vec4(aPosition, 1.0);
}
