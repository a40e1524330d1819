#version 330 core

in vec3 gNormal;
in vec3 gColor;
out vec4 fColor;

// In eye space, so the light stays above the viewer's left shoulder.
const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

// The surface and the tubes arrive as the same kind of triangle, and are lit alike.
void main() {
    // The light wraps round to the far side, so that a tube which points at it does not go dark.
    float light = 0.5 + 0.5 * dot(normalize(gNormal), TO_LIGHT);
    fColor = vec4(gColor * (0.25 + 0.9 * light), 1.0);
}
