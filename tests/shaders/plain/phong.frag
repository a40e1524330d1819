#version 330 core
in vec3 FragPos, Normal;
uniform vec3 lightPos, viewPos;
out vec4 color;

void main() {
    vec3 n = normalize(Normal), toLight = normalize(lightPos - FragPos);
    float shine = pow(max(dot(reflect(-toLight, n), normalize(viewPos - FragPos)), 0.0), 32.0);
    color = vec4(vec3(1.0, 0.5, 0.3) * (0.2 + max(dot(n, toLight), 0.0)) + shine, 1.0);
}
