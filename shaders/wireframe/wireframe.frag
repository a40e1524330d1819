#version 330 core

uniform float uWidth = 1.2;                 // [0, 8] Width in pixels
uniform vec3 uColor = vec3(0.45, 0.9, 1.0); // [color] Colour of the edges

in vec3 gNormal;
in vec3 gWeights;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));
const vec3 SURFACE_COLOR = vec3(0.16, 0.22, 0.32);

void main() {
    // A weight over its change from one pixel to the next is the distance to its edge.
    vec3 dx = dFdx(gWeights);
    vec3 dy = dFdy(gWeights);
    vec3 pixels = gWeights / max(sqrt(dx * dx + dy * dy), 1e-6);
    float nearest = min(pixels.x, min(pixels.y, pixels.z));

    // Each triangle paints half of the line, and fades it over one pixel to smooth it.
    float ink = clamp(0.5 * uWidth + 0.5 - nearest, 0.0, min(uWidth, 1.0));

    float diffuse = max(dot(normalize(gNormal), TO_LIGHT), 0.0);
    fColor = vec4(mix(SURFACE_COLOR, uColor, ink) * (0.35 + 0.7 * diffuse), 1.0);
}
