#version 400 core
flat in vec3 gFacetNormal;
in float gHeight;
out vec4 FragColor;

void main() {
    vec3 land = mix(vec3(0.2, 0.5, 0.15), vec3(0.9, 0.88, 0.85), smoothstep(0.05, 0.25, gHeight));
    vec3 albedo = gHeight > 0.0 ? land : vec3(0.1, 0.3, 0.6) * (1.0 + 2.0 * gHeight);
    FragColor = vec4(albedo * (0.15 + max(dot(gFacetNormal, normalize(vec3(0.7, 0.5, 0.6))), 0.0)), 1.0);
}
