#version 330 core
out vec4 result;

void main() {
    result = vec4(1);
    for (float x = 0.0; fwidth(gl_FragCoord.x) > 0.5 && x < 2.0;) result.r = x = fract(x + 0.3); //! error: loop
}
