#version 330 core
// Shrink: pull each triangle toward its centroid, to show how the mesh is put together.

#pragma hedgehog title Shrink
#pragma hedgehog order 9
#pragma hedgehog mesh bunny
#pragma hedgehog camera 5,8,2.9

layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform float uShrink = 0.75; // [0, 1] Size that a triangle keeps
uniform mat4 uProjectionMatrix;

out vec3 gNormal;

void main() {
    vec3 v0 = gl_in[0].gl_Position.xyz;
    vec3 v1 = gl_in[1].gl_Position.xyz;
    vec3 v2 = gl_in[2].gl_Position.xyz;
    vec3 center = (v0 + v1 + v2) / 3.0;

    // A corner that several triangles share moves a different way for each of them.
    for (int i = 0; i < 3; i++) {
        vec3 corner = mix(center, gl_in[i].gl_Position.xyz, uShrink);
        gNormal = cross(v1 - v0, v2 - v0);
        gl_Position = uProjectionMatrix * vec4(corner, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}
