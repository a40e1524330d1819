#version 330 core
// Mesa 22 runs on through the outer switch after a continue in the inner one.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform int uCount = 4;

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    float sum = 0.0;
    for (int i = 0; i < uCount; i++) {
        switch (i / 2) {
        case 0:
            switch (i) {
            case 1: continue;
            default: sum += 1.0;
            }
            sum += 10.0;
            break;
        default: sum += 20.0;
        }
        sum += 100.0;
    }
    show(sum);
}

//! column gValue: 351 351
