#version 330 core
in Surface {
    vec2 place;
    float blue;
} received;
out vec4 result;

void main() {
    result = vec4(received.place, received.blue, 1);
}
