#version 400 core
// Terrain: patches near the camera are cut finely, and those far away hardly at all.

#pragma hedgehog title Terrain
#pragma hedgehog order 18
#pragma hedgehog mesh grid
#pragma hedgehog camera 20,24,3.6
#pragma hedgehog preset "Levels" uShowLevels=true
#pragma hedgehog preset "Coarse" uDetail=15
#pragma hedgehog preset "From above" uShowLevels=true uDetail=60 camera=0,80,3

layout(vertices = 4) out;

uniform float uDetail = 80.0; // [1, 400] Detail
uniform bool uCracks = false; // One level for a whole patch
uniform vec3 uCameraPosition;

in vec3 vNormal[];
in vec2 vTexCoord[];
out vec3 cNormal[];
out vec2 cTexCoord[];

// A line's length over its distance is about its size on the screen. Swapping its ends changes
// nothing, so two patches always agree on the edge that they share.
float levelBetween(int first, int second) {
    vec3 a = gl_in[first].gl_Position.xyz;
    vec3 b = gl_in[second].gl_Position.xyz;
    float away = max(distance(0.5 * (a + b), uCameraPosition), 0.01);
    return clamp(uDetail * distance(a, b) / away, 1.0, 64.0);
}

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    cNormal[gl_InvocationID] = vNormal[gl_InvocationID];
    cTexCoord[gl_InvocationID] = vTexCoord[gl_InvocationID];

    if (gl_InvocationID == 0) {
        // The edges come in the order u = 0, v = 0, u = 1, v = 1.
        vec4 edges = vec4(levelBetween(0, 3), levelBetween(0, 1),
                          levelBetween(1, 2), levelBetween(3, 2));
        if (uCracks) edges = vec4(dot(edges, vec4(0.25)));

        for (int i = 0; i < 4; i++) gl_TessLevelOuter[i] = edges[i];
        gl_TessLevelInner[0] = max(edges[1], edges[3]);
        gl_TessLevelInner[1] = max(edges[0], edges[2]);
    }
}
