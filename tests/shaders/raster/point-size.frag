#version 330 core
out vec4 result;

void main() {
    result = vec4(1, step(0.5, gl_PointCoord.x) / 8, step(0.5, gl_PointCoord.y) / 8, 1);
}
