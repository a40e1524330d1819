#version 400 core
// The levels follow the camera: each is the length on screen of that edge's control polygon.
layout(vertices = 16) out;

uniform mat4 ProjectionMatrix;
uniform float Density = 300.0; // [10, 600] Segments in half the picture

in vec3 Glaze[];
patch out vec3 PatchGlaze;

vec2 onScreen(int i) {
    vec4 clip = ProjectionMatrix * gl_in[i].gl_Position;
    return clip.xy / max(clip.w, 0.01);
}

float level(int first, int stride) {
    float total = 0.0;
    for (int i = 0; i < 3; i++)
        total += distance(onScreen(first + i * stride), onScreen(first + (i + 1) * stride));
    return clamp(total * Density, 1.0, 63.0);
}

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    if (gl_InvocationID == 0) {
        PatchGlaze = Glaze[0];
        float left = level(0, 4), bottom = level(0, 1), right = level(3, 4), top = level(12, 1);
        gl_TessLevelOuter[0] = left;
        gl_TessLevelOuter[1] = bottom;
        gl_TessLevelOuter[2] = right;
        gl_TessLevelOuter[3] = top;
        gl_TessLevelInner[0] = 0.5 * (bottom + top);
        gl_TessLevelInner[1] = 0.5 * (left + right);
    }
}
