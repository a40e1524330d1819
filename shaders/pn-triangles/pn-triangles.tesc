#version 400 core
// PN triangles: each flat triangle swells into a cubic patch that follows its normals.

#pragma hedgehog title PN triangles
#pragma hedgehog order 17
#pragma hedgehog mesh icosahedron
#pragma hedgehog camera 20,20,2.9
#pragma hedgehog edges
#pragma hedgehog preset "Flat" uBulge=0
#pragma hedgehog preset "Round" uBulge=1 uLevel=8
#pragma hedgehog preset "Teapot" uBulge=1 uLevel=3 mesh=teapot camera=20,20,2.4

layout(vertices = 3) out;

uniform int uLevel = 5;     // [1, 32] Segments along an edge
uniform float uBulge = 1.0; // [0, 2] Bulge

in vec3 vNormal[];

out vec3 cNormal[];
// The two control points beside a corner, toward the next corner and the one before.
out vec3 cAhead[];
out vec3 cBehind[];
patch out vec3 cCentre;

// Go a third of the way along an edge, and then drop onto the first corner's tangent plane.
vec3 edgePoint(int from, int to) {
    vec3 start = gl_in[from].gl_Position.xyz;
    vec3 third = (gl_in[to].gl_Position.xyz - start) / 3.0;
    return start + third - uBulge * dot(third, vNormal[from]) * vNormal[from];
}

void main() {
    int corner = gl_InvocationID;
    gl_out[gl_InvocationID].gl_Position = gl_in[corner].gl_Position;
    cNormal[gl_InvocationID] = vNormal[corner];
    cAhead[gl_InvocationID] = edgePoint(corner, (corner + 1) % 3);
    cBehind[gl_InvocationID] = edgePoint(corner, (corner + 2) % 3);

    // The centre needs the points of all three invocations, so wait until each has made its own.
    barrier();

    if (corner == 0) {
        vec3 edges = vec3(0.0);
        vec3 corners = vec3(0.0);
        for (int i = 0; i < 3; i++) {
            edges += (cAhead[i] + cBehind[i]) / 6.0;
            corners += gl_in[i].gl_Position.xyz / 3.0;
            gl_TessLevelOuter[i] = float(uLevel);
        }
        cCentre = edges + (edges - corners) / 2.0;
        gl_TessLevelInner[0] = float(uLevel);
    }
}
