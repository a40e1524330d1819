#version 400 core
// Every triangle is cut into the same number of pieces.
layout(vertices = 3) out;

uniform int tessInner = 16; // [1, 32]
uniform int tessOuter = 16; // [1, 32]

in vec3 vPosition[];
in vec3 vNormal[];
out vec3 tcPosition[];
out vec3 tcNormal[];

void main() {
    tcPosition[gl_InvocationID] = vPosition[gl_InvocationID];
    tcNormal[gl_InvocationID] = vNormal[gl_InvocationID];
    if (gl_InvocationID == 0) {
        gl_TessLevelInner[0] = float(tessInner);
        for (int i = 0; i < 3; i++) gl_TessLevelOuter[i] = float(tessOuter);
    }
}
