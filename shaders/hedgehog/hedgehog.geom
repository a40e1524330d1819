#version 330 core
// Hedgehog hair: lay a grid over each triangle, and grow a hair from every grid point.

#pragma hedgehog title Hedgehog hair
#pragma hedgehog order 1
#pragma hedgehog mesh bunny
#pragma hedgehog camera 0,8,2.9
#pragma hedgehog surface 0.26,0.14,0.08
#pragma hedgehog preset "Detail 0" uDetail=0 uLength=1 uStep=0.1 uDroop=0 mesh=teapot camera=20,20,2.7
#pragma hedgehog preset "Detail 1" uDetail=1 uLength=1 uStep=0.1 uDroop=0 mesh=teapot camera=20,20,2.7
#pragma hedgehog preset "Detail 2" uDetail=2 uLength=1 uStep=0.1 uDroop=0 mesh=teapot camera=20,20,2.7
#pragma hedgehog preset "Detail 3" uDetail=3 uLength=1 uStep=0.1 uDroop=0 mesh=teapot camera=20,20,2.7
#pragma hedgehog preset "Detail 4" uDetail=4 uLength=1 uStep=0.1 uDroop=0 mesh=teapot camera=20,20,2.7
#pragma hedgehog preset "Droopy" uDetail=1 uLength=6 uStep=0.1 uDroop=0.02 mesh=bunny camera=5,8,7

layout(triangles) in;
// GL guarantees 1024 output components, and a position and a colour take 8.
layout(line_strip, max_vertices = 128) out;

uniform int uDetail = 2;      // [0, 4] Subdivision level
uniform int uLength = 5;      // [1, 20] Segments in a hair
uniform float uStep = 0.025;  // [0, 0.3] Length of a segment
uniform float uDroop = 0.002; // [0, 0.1] Droop
uniform mat4 uProjectionMatrix;

in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

// Opposed normals would cancel when blended. The margin keeps right angles from flickering.
vec3 alignWith(vec3 n, vec3 reference) {
    return dot(n, reference) < -1e-5 ? -n : n;
}

// One line strip: step along the normal, and sag a little more at each step.
void growHair(vec3 position, vec3 normal) {
    for (int k = 0; k <= uLength; k++) {
        gColor = vColor[0];
        gl_Position = uProjectionMatrix * vec4(position, 1.0);
        EmitVertex();

        position += uStep * normal;
        position.y -= uDroop * float(k * k);
    }
    EndPrimitive();
}

void main() {
    vec3 v0 = gl_in[0].gl_Position.xyz;
    vec3 v1 = gl_in[1].gl_Position.xyz;
    vec3 v2 = gl_in[2].gl_Position.xyz;

    vec3 n0 = vNormal[0];
    vec3 n1 = alignWith(vNormal[1], n0);
    vec3 n2 = alignWith(vNormal[2], n0);

    // Visit the grid row by row, from corner 2 down to the edge between corners 0 and 1.
    int rows = 1 << uDetail;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= i; j++) {
            float s = float(j) / float(rows);
            float t = 1.0 - float(i) / float(rows);

            // The same weights blend the corners and their normals. Normalise afterwards.
            vec3 root = v0 + s * (v1 - v0) + t * (v2 - v0);
            vec3 n = n0 + s * (n1 - n0) + t * (n2 - n0);
            growHair(root, length(n) > 0.0 ? normalize(n) : n);
        }
    }
}
