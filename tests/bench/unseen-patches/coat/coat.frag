#version 400 core
in vec3 tangent;
in vec3 tint;
layout(location = 0) out vec4 FragColor;

void main() {
    float TdotL = dot(normalize(tangent), normalize(vec3(0.5, 0.8, 0.4)));
    FragColor = vec4(tint * (0.35 + 0.65 * sqrt(max(1.0 - TdotL * TdotL, 0.0))), 1.0);
}
