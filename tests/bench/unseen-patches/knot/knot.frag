#version 400 core
in vec3 normal;
in vec2 uv;
out vec4 color;

void main() {
    vec3 hue = 0.6 + 0.4 * cos(6.2831853 * (uv.x + vec3(0.0, 0.33, 0.67)));
    float diffuse = max(dot(normalize(normal), normalize(vec3(0.3, 0.6, 0.8))), 0.0);
    color = vec4(hue * (0.2 + 0.8 * diffuse), 1.0);
}
