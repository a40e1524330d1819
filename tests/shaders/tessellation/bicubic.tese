#version 400 core
layout(quads) in;
out vec4 eColor;

vec4 bernstein(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t);
}

void main() {
    vec4 across = bernstein(gl_TessCoord.x), up = bernstein(gl_TessCoord.y);
    gl_Position = vec4(0.0);
    for (int row = 0; row < 4; row++)
        for (int i = 0; i < 4; i++) gl_Position += up[row] * across[i] * gl_in[4 * row + i].gl_Position;
    eColor = vec4(across.xyw, 1.0);
}
