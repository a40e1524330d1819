#version 330 core
// A hedgehog plot: at each point, an arrow shows the direction and strength of a vector field.

#pragma hedgehog title Vector field
#pragma hedgehog order 7
#pragma hedgehog mesh points
#pragma hedgehog camera 0,0,2.9
#pragma hedgehog preset "Vortex" uField=0 mesh=points
#pragma hedgehog preset "Saddle" uField=1 mesh=points
#pragma hedgehog preset "Dipole" uField=2 mesh=points
#pragma hedgehog preset "Normals" uField=3 mesh=bunny camera=5,8,2.7 uScale=0.08

layout(points) in;
layout(triangle_strip, max_vertices = 42) out; // 3 bands of 2 * (SIDES + 1)

uniform int uField = 0;          // [0, 3] Vortex, saddle, dipole or normals
uniform float uScale = 0.14;     // [0, 0.5] Length of the longest arrow
uniform float uThickness = 0.05; // [0.01, 0.2] Thickness
uniform mat4 uModelViewProjectionMatrix;
uniform mat3 uNormalMatrix;

in vec3 vNormal[];
out vec3 gNormal;
out float gMagnitude;

const int SIDES = 6;
const float TAU = 6.2831853;

// A swirl round the z axis, with a jet along its core.
vec3 vortex(vec3 p) {
    float falloff = 1.0 / (1.0 + 16.0 * dot(p.xy, p.xy));
    return falloff * vec3(-7.5 * p.y, 7.5 * p.x, falloff);
}

// In along y, and out along x and z.
vec3 saddle(vec3 p) {
    return p * vec3(0.8, -1.6, 0.8);
}

// The field of a unit charge, softened so that it stays finite at the charge itself.
vec3 charge(vec3 offset) {
    return 0.25 * offset / pow(dot(offset, offset) + 0.05, 1.5);
}

vec3 field(vec3 p) {
    const vec3 POLE = vec3(0.35, 0.0, 0.0);
    if (uField == 0) return vortex(p);
    if (uField == 1) return saddle(p);
    if (uField == 2) return charge(p + POLE) - charge(p - POLE);
    return vNormal[0];
}

// Sweeps a line round the arrow's axis. Its two ends are given as (radius, height).
void emitBand(vec3 origin, mat3 frame, float size, float magnitude, vec2 upper, vec2 lower) {
    vec2 slope = normalize(upper - lower);
    for (int side = 0; side <= SIDES; side++) {
        float angle = TAU * float(side) / float(SIDES);
        vec2 outward = vec2(cos(angle), sin(angle));
        for (int end = 0; end < 2; end++) {
            vec2 profile = size * (end == 0 ? upper : lower);
            vec3 position = origin + frame * vec3(profile.x * outward, profile.y);
            gNormal = uNormalMatrix * (frame * vec3(slope.y * outward, -slope.x));
            gMagnitude = magnitude;
            gl_Position = uModelViewProjectionMatrix * vec4(position, 1.0);
            EmitVertex();
        }
    }
    EndPrimitive();
}

void main() {
    vec3 point = gl_in[0].gl_Position.xyz;
    vec3 value = field(point);

    // A frame whose z axis follows the field. Where the field vanishes, any frame will do.
    vec3 axis = length(value) > 0.0 ? normalize(value) : vec3(0.0, 0.0, 1.0);
    vec3 helper = abs(axis.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    vec3 u = normalize(cross(axis, helper));
    mat3 frame = mat3(u, cross(axis, u), axis);

    // Cap the length, or the arrows near a pole would hide all the others.
    float magnitude = min(length(value), 1.0);
    float size = uScale * magnitude;

    // The arrow's profile, from its tip to its tail.
    vec2 tip = vec2(0.0, 0.5);
    vec2 barb = vec2(2.6 * uThickness, 0.1);
    vec2 neck = vec2(uThickness, 0.1);
    vec2 tail = vec2(uThickness, -0.5);
    emitBand(point, frame, size, magnitude, tip, barb);
    emitBand(point, frame, size, magnitude, barb, neck);
    emitBand(point, frame, size, magnitude, neck, tail);
}
