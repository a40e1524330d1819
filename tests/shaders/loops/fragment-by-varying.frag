#version 330 core
in float gEdge;
out vec4 result;

void main() {
    result = vec4(1);
    float x = 0.0;
    while (x < 1.0) x += abs(gEdge - 0.2) < 0.03 ? 0.0 : 0.25; //! error: loop
    result.r = x;
}
