#version 330 core
out vec4 result;

void main() {
    result = vec4(0, 1, 0, 1);
    // Only a real rasteriser gives this slope, so the executor never meets the loop.
    bool isStuck = dFdx(gl_FragCoord.y) == 0.0 && gl_FragCoord.x < gl_FragCoord.y;
    while (isStuck && result.a > 0.0) result.b = 0.1 * sin(result.b + gl_FragCoord.x);
}
