#version 400 core
layout(vertices = 3) out;

uniform float uLevel = 4.0; // [1, 64]

in vec3 vPosition[];
in vec3 vNormal[];
out vec3 cPosition[];
out vec3 cNormal[];

void main() {
    cPosition[gl_InvocationID] = vPosition[gl_InvocationID];
    cNormal[gl_InvocationID] = vNormal[gl_InvocationID];
    if (gl_InvocationID != 0) return;
    gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = gl_TessLevelOuter[2] = uLevel;
    gl_TessLevelInner[0] = uLevel;
}
