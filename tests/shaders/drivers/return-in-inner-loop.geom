#version 330 core
// A return must leave every loop and switch around it. On Direct3D the one in main would not.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 6) out;
out float gValue;
uniform int uLevel = 4;

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 100.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

float find(int wanted) {
    for (int i = 0; i < uLevel; i++) {
        switch (i & 1) {
        case 0: continue;
        default:
            for (int j = 0; j < uLevel; j++)
                if (i * j == wanted) return 10 * i + j;
        }
    }
    return -1.0;
}

void main() {
    show(find(6 + gl_PrimitiveIDIn));
    for (int i = 0; i < 4; i++) {
        int j = 0;
        for (;; j++) {
            if (j >= uLevel) break;
            return;
        }
    }
    if (gl_in[0].gl_Position.x > 0.0) show(1.0);
    show(2.0);
}

//! column gValue: 32 -1
