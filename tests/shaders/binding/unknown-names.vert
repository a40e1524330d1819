#version 330 core
in vec2 aTexCoord0;
in vec3 color;
in vec3 stuff;
uniform mat4 mystery;
out vec3 paint;

void main() {
    paint = color * vec3(aTexCoord0, 1);
    gl_Position = mystery * vec4(stuff, 1);
}
