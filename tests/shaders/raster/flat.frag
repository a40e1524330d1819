#version 330 core
flat in float gRed;
flat in ivec2 gWhole;
out vec4 result;

void main() {
    result = vec4(gRed, vec2(-gWhole.x, gWhole.y - 16777217) / 5, 1);
}
