#version 330 core
uniform vec2 uViewportSize;
out vec4 result;

void main() {
    result = vec4(1);
    bool isStuck = distance(gl_FragCoord.xy, floor(0.63 * uViewportSize)) < 1.0;
    while (isStuck && result.a > 0.0) result.r = sin(result.r + gl_FragCoord.x); //! error: loop
}
