#version 330 core
// The end points of a curve need 0 to the power of 0.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 1) out;
out float gValue;

void put(float value) {
    gValue = value;
    gl_Position = vec4(0, 0, 0, 1);
    gl_PointSize = 24.0;
    EmitVertex();
}

void main() {
    const float BINOMIAL[3] = float[](1, 2, 1), POINTS[3] = float[](3, 5, 9);
    float t = gl_PrimitiveIDIn, sum = 0.0;
    for (int k = 0; k < 3; k++)
        sum += BINOMIAL[k] * pow(t, k) * pow(1.0 - t, 2 - k) * POINTS[k]; //! warning: pow(0, 0)
    put(sum);
}

//! column gValue: 3 9
