#version 330 core
out vec4 result;

void main() {
    result = vec4(1);
    while (result.a > 0.0) result.r = sin(result.r + gl_FragCoord.x); //! error: loop
}
