#version 400 core
uniform vec3 cameraPos;

in vec3 fragPos;
in vec3 fragNormal;
out vec4 outColor;

void main() {
    vec3 n = normalize(fragNormal), v = normalize(cameraPos - fragPos);
    float fresnel = 0.04 + 0.96 * pow(1.0 - clamp(dot(n, v), 0.0, 1.0), 4.0);
    float glint = pow(max(dot(reflect(-v, n), normalize(vec3(-0.3, 0.5, -0.8))), 0.0), 120.0);
    outColor = vec4(mix(vec3(0.02, 0.18, 0.3), vec3(0.65, 0.8, 0.95), fresnel) + glint, 1.0);
}
