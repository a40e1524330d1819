#version 400 core
// The levels follow the camera: near edges are cut finely, and far ones coarsely.
layout(vertices = 3) out;

uniform vec3 gEyeWorldPos;
uniform float MinLevel = 8.0;  // [1, 64]
uniform float MaxLevel = 40.0; // [1, 64]

in vec3 vPosition[];
out vec3 tcPosition[];

float GetTessLevel(vec3 a, vec3 b) {
    float d = 0.5 * (distance(gEyeWorldPos, a) + distance(gEyeWorldPos, b));
    return mix(MaxLevel, MinLevel, smoothstep(1.0, 4.0, d));
}

void main() {
    tcPosition[gl_InvocationID] = vPosition[gl_InvocationID];

    float e0 = GetTessLevel(vPosition[1], vPosition[2]);
    float e1 = GetTessLevel(vPosition[2], vPosition[0]);
    float e2 = GetTessLevel(vPosition[0], vPosition[1]);
    gl_TessLevelOuter[0] = e0;
    gl_TessLevelOuter[1] = e1;
    gl_TessLevelOuter[2] = e2;
    gl_TessLevelInner[0] = (e0 + e1 + e2) / 3.0;
}
