#version 330 core
// Each rule that the other cases here leave out.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 40) out;
uniform float uZero = 0.0, uOtherZero = 0.0;
uniform sampler2D uImage;
const float TABLE[4] = float[](10, 20, 30, 40);
float many[80];
out float gValue;

void put(float value) {
    gValue = value;
    gl_Position = vec4(0, 0, 0, 1);
    gl_PointSize = 24.0;
    EmitVertex();
}

float sometimes(int n) {
    if (n > 0) return 1.0;
}

void find(int n, out float value) {
    if (n > 0) value = 1.0;
}

float halves(int n) {
    float value = 0.5;
    find(n, value);
    return value;
}

float sum(int n) {
    float large[100];
    large[n] += 1.0;
    return large[n] + large[n + 99] + many[n + 70];
}

int remainders(int n) {
    int list[2] = int[](-1, 0), i = n;
    list[i++] %= 3;
    return list[0] * i;
}

int steps(float end, const float size) {
    int count = 0;
    for (float t = 0.0; t < end && count < 200; t = t + size) count++;
    return count;
}

void main() {
    if (gl_PrimitiveIDIn > 0) return;
    float z = uZero, m = z - 1.0;
    int n = int(z);
    put(sqrt(m));
    put(min(inversesqrt(z), 9.0));
    put(max(log(m), -9.0));
    put(max(log2(z), -9.0));
    put(acosh(z));
    put(asin(2.0 * m));
    put(acos(-2.0 * m));
    put(min(atanh(-m), 5.0));
    put(pow(m, 2.0));
    put(pow(m, 0.5));
    put(pow(z, -1.5));
    put(pow(2.0 * m, -3.0));
    put(clamp(z, 3.0, m));
    put(smoothstep(1.0, m, z + 0.5));
    put(smoothstep(z, z, z));
    put(round(z + 2.5));
    put(round(m + 0.5));
    put(int(1e20 - m) >> 24);
    put(uint(1e20 - m) >> 24);
    put(7 / n);
    put(7 % n);
    put(7u / uint(n));
    put(7u % uint(n));
    put(7 % (n - 3));
    put(1 << n + 33);
    put(TABLE[int(4.0 - m)]);
    put(TABLE[n - 1]);
    put(vec2(5, 6)[3 * int(m)]);
    put(ivec2(mat2(1e20 - m)).x >> 24);
    put(step(0.0, z / uOtherZero)); // FXC would take z / z for 1.
    put(sometimes(n));
    put(halves(n));
    put(sum(n));
    put(remainders(n));
    put(steps(z + 1.0, 0.01));
    put(texelFetch(uImage, ivec2(n - 1), 0).a);
}

//! column gValue: 0 9 -9 -9 0 -1.5707963 0 5 1 0 0 -0.125 -1 0.15625 1 3 -1 127 255 0 0 0 0 1 2 40 40 5 127 0 0 0 1 2 100 0
