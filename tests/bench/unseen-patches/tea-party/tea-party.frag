#version 400 core
in vec3 Position;
in vec3 Normal;
in vec3 Color;
layout(location = 0) out vec4 FragColor;

void main() {
    vec3 v = normalize(-Position), s = normalize(vec3(1.0, 2.0, 1.5));
    vec3 n = faceforward(normalize(Normal), Position, Normal);
    float specular = pow(max(dot(reflect(-s, n), v), 0.0), 60.0);
    FragColor = vec4(Color * (0.15 + 0.85 * max(dot(s, n), 0.0)) + 0.6 * specular, 1.0);
}
