#version 410
in float level;
out vec4 result;

void main() {
    result = vec4(level, 0, 1, 1);
}
