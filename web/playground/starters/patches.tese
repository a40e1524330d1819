#version 400 core

// Runs once for each vertex that the tessellator makes.
layout(triangles, equal_spacing, ccw) in;

uniform float uRound = 1.0; // [0, 1] Roundness

// Filled in by name, as `uniform float uTime;` would be.
uniform mat4 uModelViewProjectionMatrix;

void main() {
    // gl_TessCoord has a weight for each corner.
    vec3 p = gl_TessCoord.x * gl_in[0].gl_Position.xyz +
             gl_TessCoord.y * gl_in[1].gl_Position.xyz +
             gl_TessCoord.z * gl_in[2].gl_Position.xyz;
    p = mix(p, normalize(p), uRound);

    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
}
