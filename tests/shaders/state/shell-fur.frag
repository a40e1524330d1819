#version 330 core
in vec3 gPlace;
out vec4 color;

void main() {
    float strand = 1.0 - 2.0 * length(fract(gPlace.xy * vec2(16.0, 8.0)) - 0.5);
    color = vec4(mix(vec3(0.5, 0.2, 0.1), vec3(1.0, 0.8, 0.4), gPlace.z), 0.6 * max(strand, 0.0));
}
