#version 330 core
// Ints become floats wherever GLSL 3.30 lets them and GLSL ES does not.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform int uTwo = 2;
out vec4 gValues;
out vec4 gMore;

float halve(float x) {
    return x / uTwo;
}

float whole(int n) {
    return n;
}

void count(out int n) {
    n = 7;
}

void main() {
    float start = uTwo, counted;
    count(counted);
    vec2 pair = ivec2(3, uTwo);
    pair *= uTwo;
    pair += 1u;
    gValues = vec4(halve(3), whole(uTwo) / 4, pow(start, 3), 7 / uTwo * 1.0f);
    gMore = vec4(pair / 2, start > 1 ? uTwo : 0.5, counted + max(0, 0.5F));
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gValues.0 starts: 1.5
//! column gValues.1 starts: 0.5
//! column gValues.2 starts: 8
//! column gValues.3 starts: 3
//! column gMore.0 starts: 3.5
//! column gMore.1 starts: 2.5
//! column gMore.2 starts: 2
//! column gMore.3 starts: 7.5
