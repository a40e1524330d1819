#version 330 core

uniform bool uRound = true; // Paint a ball on each square

in vec3 gColor;
in vec2 gCorner;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

void main() {
    // Keep the disc inside the square, and light it as if it were a ball.
    float heightSquared = 1.0 - dot(gCorner, gCorner);
    if (uRound && heightSquared < 0.0) discard;
    vec3 normal = vec3(gCorner, sqrt(max(heightSquared, 0.0)));

    float diffuse = max(dot(normal, TO_LIGHT), 0.0);
    fColor = vec4(gColor * (0.2 + 0.8 * diffuse) + 0.3 * pow(min(diffuse, 1.0), 24.0), 1.0);
}
