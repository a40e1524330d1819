#version 400 core
// Each triangle grows the same number of hairs.
layout(vertices = 3) out;

uniform int NumStrips = 32;  // [1, 64]
uniform int NumSegments = 6; // [1, 32]

in Root {
    vec3 position;
    vec3 normal;
} root[];

out Corner {
    vec3 position;
    vec3 normal;
} corner[];

void main() {
    corner[gl_InvocationID].position = root[gl_InvocationID].position;
    corner[gl_InvocationID].normal = root[gl_InvocationID].normal;
    gl_TessLevelOuter[0] = float(NumStrips);
    gl_TessLevelOuter[1] = float(NumSegments);
}
