#version 330 core
// FXC refuses a continue inside a switch.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform int uCount = 5;

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    for (int i = 0; i < uCount; i++) {
        float value = i;
        switch (i + gl_PrimitiveIDIn) {
        case 1: continue;
        case 2: value += 10.0;
        case 3:
            if (i == 3) continue;
            value += 100.0;
        }
        show(value);
    }
}

//! column gValue: 0 112 4 111 102 3 4
