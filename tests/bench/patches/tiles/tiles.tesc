#version 400 core
// Levels follow each edge's length on the screen, and tiles outside the view are discarded.
layout(vertices = 4) out;

uniform float uLevel = 300.0; // [10, 2000]
uniform mat4 uModelViewProjectionMatrix;

in vec2 vGround[];
out vec2 cGround[];

void main() {
    cGround[gl_InvocationID] = vGround[gl_InvocationID];
    if (gl_InvocationID != 0) return;
    vec2 at[4];
    bool isSeen = false;
    for (int i = 0; i < 4; i++) {
        vec4 clip = uModelViewProjectionMatrix * vec4(vGround[i].x, 0.0, vGround[i].y, 1.0);
        at[i] = clip.xy / max(clip.w, 0.01);
        isSeen = isSeen || all(lessThan(abs(at[i]), vec2(1.3)));
    }
    vec4 levels = 1.0 + uLevel * vec4(distance(at[0], at[2]), distance(at[0], at[1]),
                                      distance(at[1], at[3]), distance(at[2], at[3]));
    for (int i = 0; i < 4; i++) gl_TessLevelOuter[i] = isSeen ? levels[i] : 0.0;
    gl_TessLevelInner[0] = min(levels[1], levels[3]);
    gl_TessLevelInner[1] = min(levels[0], levels[2]);
}
