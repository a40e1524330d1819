#version 330 core
// Explosion: each triangle crumbles into a grid of points, which fly apart and fall.

#pragma hedgehog title Explosion
#pragma hedgehog order 4
#pragma hedgehog mesh bunny
#pragma hedgehog camera 5,8,3
#pragma hedgehog time 0.6

layout(triangles) in;
// GL guarantees 1024 output components: 200 vertices leave room for a position and one float.
layout(points, max_vertices = 200) out;

uniform int uLevel = 3;        // [0, 5] Subdivision level
uniform float uVelScale = 8.0; // [0, 50] Speed of the blast
uniform float uGravity = -0.1; // [-10, 10] Gravity
uniform float uTime;           // [0, 5] Time
uniform mat4 uViewProjectionMatrix;

out float gBrightness;

const vec3 LIGHT = vec3(0.0, 0.0, 10.0);

// The unit normal of a triangle, or zero if it has no area to speak of.
vec3 faceNormal(vec3 edge1, vec3 edge2) {
    vec3 n = cross(edge1, edge2);
    return length(n) > 1e-6 * length(edge1) * length(edge2) ? normalize(n) : vec3(0.0);
}

void launch(vec3 start, vec3 velocity, vec3 normal) {
    // A point keeps the light that it had as part of the surface.
    vec3 toLight = LIGHT - start;
    gBrightness = length(toLight) > 0.0 ? abs(dot(normalize(toLight), normal)) : 0.0;

    // A shader remembers nothing between frames, so the whole flight is a formula in time.
    vec3 gravity = vec3(0.0, uGravity, 0.0);
    vec3 position = start + velocity * uTime + 0.5 * gravity * uTime * uTime;

    // Physics first, projection last.
    gl_Position = uViewProjectionMatrix * vec4(position, 1.0);
    EmitVertex();
}

void main() {
    vec3 v0 = gl_in[0].gl_Position.xyz;
    vec3 edge1 = gl_in[1].gl_Position.xyz - v0;
    vec3 edge2 = gl_in[2].gl_Position.xyz - v0;
    vec3 normal = faceNormal(edge1, edge2);

    // The grid and the centroid are measured from corner 0, which keeps rounding errors small.
    vec3 center = (edge1 + edge2) / 3.0;

    int rows = 1 << uLevel;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= i; j++) {
            float s = float(j) / float(rows);
            float t = 1.0 - float(i) / float(rows);
            vec3 point = s * edge1 + t * edge2;

            // The farther a point starts from the centroid, the faster it leaves.
            launch(v0 + point, uVelScale * (point - center), normal);
        }
    }
}
