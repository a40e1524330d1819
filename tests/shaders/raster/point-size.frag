#version 330 core
out vec4 result;

void main() {
    if (distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;
    result = vec4(1, 0.5, 0, 1);
}
