#version 330 core
// A continue in an inner loop must not run the outer loop's step. ANGLE has it do so where the outer
// test holds a ?: or a call, or where it is one that we have added to.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform bool uIsLong = true;
uniform int uHalf = 2;

int steps() {
    return 2 * uHalf;
}

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    float sum = 0.0;
    for (int i = 0; i < (uIsLong ? 5 : 2); i++)
        for (int j = 0; j < 3; j++) {
            if (j == 1) continue;
            sum += 1.0;
        }
    show(sum);
    for (int i = 0; i < steps(); i++)
        for (int j = 0; j < 3; j++) {
            if (j == 0) continue;
            sum += 10.0;
        }
    show(sum);
    // This one catches up, since what it carries depends on the mesh.
    float carried = gl_PrimitiveIDIn;
    for (int i = 0; i < 3; i++) {
        show(carried);
        for (int j = 0; j < 3; j++) {
            if (j == 1) continue;
            float step = j + 1;
            if (j > 2) continue;
            carried += step;
        }
    }
}

//! column gValue: 10 90 0 4 8 10 90 1 5 9
