#version 330 core

uniform vec3 uColor = vec3(1.0, 0.85, 0.35); // [color] Colour of the pen

in vec3 gStroke;
out vec4 fColor;

void main() {
    // Trim each overshoot to a half disc. Round ends join smoothly at any angle.
    float overshoot = max(gStroke.x, gStroke.y);
    if (overshoot > 0.0 && length(vec2(overshoot, gStroke.z)) > 1.0) discard;

    fColor = vec4(uColor, 1.0);
}
