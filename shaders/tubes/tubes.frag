#version 330 core

in vec3 gNormal;
in vec3 gColor;
out vec4 fColor;

// In eye space, so the light stays above the viewer's left shoulder.
const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

// The surface and the tubes arrive as the same kind of triangle, and are lit alike.
void main() {
    float diffuse = max(dot(normalize(gNormal), TO_LIGHT), 0.0);
    fColor = vec4(gColor * (0.3 + 0.75 * diffuse), 1.0);
}
