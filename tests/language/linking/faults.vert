#version 330 core
out vec3 vNormal;
out vec4 vColor;
out vec2 vTexCoord;
uniform float uScale;
uniform vec2 uSame = vec2(1), uOther = vec2(1, 2);
void main() {
    vNormal = vec3(uScale);
    vColor = vec4(1);
}
