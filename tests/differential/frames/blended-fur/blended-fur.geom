#version 330 core
// Replayed shells that blend, so that lists and slices must keep GL's order.
#pragma hedgehog blend alpha
#pragma hedgehog depth less nowrite
layout(triangles) in;
layout(triangle_strip, max_vertices = 18) out;

uniform int count = 2; // [0, 4]
uniform int mode;      // [0, 4]
uniform mat4 uModelViewProjectionMatrix;

in vec3 vNormal[];
out vec4 vColor;

void main() {
    for (int shell = 0; shell <= count + gl_PrimitiveIDIn % 2; shell++) {
        for (int i = 0; i < 3; i++) {
            vColor = vec4(shell / 5.0, gl_PrimitiveIDIn % 3 / 2.0, mode / 4.0, 0.75);
            vec3 p = gl_in[i].gl_Position.xyz + 0.02 * shell * vNormal[i];
            gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
            EmitVertex();
        }
        EndPrimitive();
    }
}
