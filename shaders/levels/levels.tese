#version 400 core

// Try triangles or isolines, fractional_even_spacing or fractional_odd_spacing, and point_mode.
layout(quads, equal_spacing, ccw) in;

uniform mat4 uModelViewProjectionMatrix;

out vec2 eCoord;

// This runs for each vertex that the tessellator makes, and gl_TessCoord says where that one lies.
void main() {
    float u = gl_TessCoord.x;
    float v = gl_TessCoord.y;
    vec4 bottom = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, u);
    vec4 top = mix(gl_in[3].gl_Position, gl_in[2].gl_Position, u);

    eCoord = vec2(u, v);
    gl_Position = uModelViewProjectionMatrix * mix(bottom, top, v);
}
