#version 330 core
out vec3 vNormal;
out vec4 vColor;
out vec2 vTexCoord;
uniform float uScale;
void main() {
    vNormal = vec3(uScale);
    vColor = vec4(1);
}
