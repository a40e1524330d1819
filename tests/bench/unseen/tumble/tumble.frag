#version 330 core
uniform vec3 lightPos;
uniform vec3 viewPos;
in vec3 FragPos;
in vec3 Normal;
in vec2 TexCoords;
out vec4 FragColor;

void main() {
    vec3 n = normalize(Normal);
    vec3 toLight = normalize(lightPos - FragPos);
    vec3 halfway = normalize(toLight + normalize(viewPos - FragPos));
    float diffuse = abs(dot(n, toLight));
    float specular = pow(max(dot(n, halfway), 0.0), 32.0);
    FragColor = vec4((0.15 + diffuse) * vec3(TexCoords, 0.7) + 0.4 * specular, 1.0);
}
