#version 400 core
// Each edge's level follows its distance from the eye.
layout(vertices = 3) out;

uniform float uLevel = 6.0; // [1, 64]
uniform vec3 uCameraPosition;

in vec3 vPosition[];
in vec3 vNormal[];
out vec3 cPosition[];
out vec3 cNormal[];

float levelOf(int a, int b) {
    float away = distance(0.5 * (vPosition[a] + vPosition[b]), uCameraPosition);
    return mix(uLevel, 1.0, clamp((away - 2.0) / 2.0, 0.0, 1.0));
}

void main() {
    cPosition[gl_InvocationID] = vPosition[gl_InvocationID];
    cNormal[gl_InvocationID] = vNormal[gl_InvocationID];
    if (gl_InvocationID != 0) return;
    vec3 levels = vec3(levelOf(1, 2), levelOf(2, 0), levelOf(0, 1));
    gl_TessLevelOuter[0] = levels.x;
    gl_TessLevelOuter[1] = levels.y;
    gl_TessLevelOuter[2] = levels.z;
    gl_TessLevelInner[0] = max(levels.x, max(levels.y, levels.z));
}
