#version 400 core
in vec3 eyePosition;
in vec3 eyeNormal;
in float dent;
out vec4 fragColor;

void main() {
    vec3 n = normalize(eyeNormal);
    vec3 l = normalize(vec3(0.4, 0.7, 0.6));
    vec3 h = normalize(l - normalize(eyePosition));
    vec3 copper = vec3(0.85, 0.45, 0.25) * (0.9 + 0.1 * dent);
    fragColor = vec4(copper * (0.2 + 0.8 * max(dot(n, l), 0.0)) + 0.5 * pow(max(dot(n, h), 0.0), 40.0), 1.0);
}
