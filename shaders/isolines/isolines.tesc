#version 400 core
// Fur: the hedgehog again, with the tessellator in place of the loops of a geometry shader.

#pragma hedgehog title Fur from isolines
#pragma hedgehog order 19
#pragma hedgehog mesh bunny
#pragma hedgehog camera 0,8,2.9
#pragma hedgehog surface 0.26,0.14,0.08
#pragma hedgehog preset "Stubble" uHairs=24 uSegments=1 uLength=0.04
#pragma hedgehog preset "Mane" uHairs=8 uSegments=10 uLength=0.35 uDroop=0.9 camera=0,8,3.4
#pragma hedgehog preset "Tufts" uHairs=64 uSegments=16 uLength=0.5 mesh=icosahedron camera=20,20,4.2

layout(vertices = 3) out;

uniform int uHairs = 12;   // [1, 64] Hairs on a triangle
uniform int uSegments = 4; // [1, 64] Segments in a hair

in vec3 vNormal[];
out vec3 cNormal[];

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    cNormal[gl_InvocationID] = vNormal[gl_InvocationID];

    // Isolines have only these two levels.
    if (gl_InvocationID == 0) {
        gl_TessLevelOuter[0] = float(uHairs);
        gl_TessLevelOuter[1] = float(uSegments);
    }
}
