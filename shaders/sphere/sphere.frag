#version 330 core

in vec3 gPosition;
in vec2 gGrid;
out vec4 fColor;

const vec3 TO_LIGHT = normalize(vec3(-0.4, 0.6, 0.7));
const vec3 UPWARD = vec3(1.0, 0.75, 0.35);
const vec3 DOWNWARD = vec3(0.9, 0.45, 0.25);

void main() {
    // How the position changes from pixel to pixel gives the facet's own normal.
    vec3 normal = normalize(cross(dFdx(gPosition), dFdy(gPosition)));
    float diffuse = max(dot(normal, TO_LIGHT), 0.0);

    // Each cell of the grid holds two triangles. Colour them apart.
    vec2 cell = fract(gGrid);
    fColor = vec4((cell.x > cell.y ? UPWARD : DOWNWARD) * (0.3 + 0.75 * diffuse), 1.0);
}
