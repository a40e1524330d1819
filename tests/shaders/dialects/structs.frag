#version 330 core
struct Look {
    vec2 warm;
    float cool;
};
in Look gLook;
out vec4 result;

void main() {
    result = vec4(gLook.warm, gLook.cool, 1);
}
