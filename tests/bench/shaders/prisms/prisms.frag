#version 330 core
in Fragment {
    vec3 position;
    vec3 normal;
    vec2 texCoord;
    flat int side;
} fragment;

out vec4 color;

void main() {
    vec3 paint = fragment.side == 0 ? vec3(fragment.texCoord, 1.0) : vec3(0.9, 0.5, 0.2);
    float diffuse = abs(dot(normalize(fragment.normal), normalize(fragment.position)));
    color = vec4(paint * (0.2 + 0.8 * diffuse), 1.0);
}
