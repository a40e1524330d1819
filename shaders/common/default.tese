#version 400 core
// The default, made to suit the shader before it.

float bernstein(int i, int count, float t) {
    float weight = 1.0;
    for (int k = 1; k < count; k++) weight *= k <= i ? t * float(count - k) / float(k) : 1.0 - t;
    return weight;
}

float weightInCurve(int i, int count) {
    return bernstein(i, count, gl_TessCoord.x);
}

float weightInNet(int i, int side) {
    return bernstein(i % side, side, gl_TessCoord.x) * bernstein(i / side, side, gl_TessCoord.y);
}

float weightInTriangle(int i, int count) {
    return gl_TessCoord[i];
}
