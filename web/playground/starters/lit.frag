#version 330 core

// A uniform gets a control, with its comment's range.
uniform vec3 uColor = vec3(0.9, 0.5, 0.2); // [color] Colour
uniform float uAmbient = 0.2; // [0, 1] Ambient light

// Toward the light, in eye space.
const vec3 LIGHT = normalize(vec3(0.4, 0.6, 0.7));

in vec3 vNormal;
out vec4 fColor;

// Runs once for each pixel, to colour it.
void main() {
    // Blending shortens a normal, so it is made unit again.
    vec3 n = normalize(vNormal);
    float diffuse = max(dot(n, LIGHT), 0.0);
    fColor = vec4(uColor * (uAmbient + diffuse), 1.0);
}
