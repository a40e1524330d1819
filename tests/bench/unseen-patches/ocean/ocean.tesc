#version 400 core
// The levels follow the camera: they fall with the distance to each edge, and tiles out of sight are dropped.
layout(vertices = 4) out;

uniform mat4 viewProj;
uniform vec3 cameraPos;
uniform float detail = 48.0; // [4, 128]

in vec3 worldPos[];
out vec3 cornerPos[];

float edgeLevel(vec3 a, vec3 b) {
    return clamp(detail / distance(cameraPos, 0.5 * (a + b)), 2.0, 64.0);
}

bool isOffScreen(vec3 p) {
    vec4 clip = viewProj * vec4(p, 1.0);
    return clip.w < -0.3 || any(greaterThan(abs(clip.xy), vec2(clip.w + 0.6)));
}

void main() {
    cornerPos[gl_InvocationID] = worldPos[gl_InvocationID];
    if (gl_InvocationID != 0) return;

    float keep = isOffScreen(0.5 * (worldPos[0] + worldPos[2])) ? 0.0 : 1.0;
    gl_TessLevelOuter[0] = keep * edgeLevel(worldPos[3], worldPos[0]);
    gl_TessLevelOuter[1] = keep * edgeLevel(worldPos[0], worldPos[1]);
    gl_TessLevelOuter[2] = keep * edgeLevel(worldPos[1], worldPos[2]);
    gl_TessLevelOuter[3] = keep * edgeLevel(worldPos[2], worldPos[3]);
    gl_TessLevelInner[0] = max(gl_TessLevelOuter[1], gl_TessLevelOuter[3]);
    gl_TessLevelInner[1] = max(gl_TessLevelOuter[0], gl_TessLevelOuter[2]);
}
