#version 400 core
// Both stages read the image.
uniform sampler2D uPhoto;
layout(vertices = 4) out;

void main() {
    float level = 1.5 + 2.0 * texelFetch(uPhoto, ivec2(gl_PrimitiveID & 1, 1), 0).g;
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    gl_TessLevelOuter = float[](level, level, level, level);
    gl_TessLevelInner = float[](level, level);
}
