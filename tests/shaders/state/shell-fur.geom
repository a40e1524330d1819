#version 330 core
// Shells of fur, blended from the inside out over the surface.
#pragma hedgehog mesh torus
#pragma hedgehog surface
#pragma hedgehog blend alpha
#pragma hedgehog depth less nowrite
layout(triangles) in;
layout(triangle_strip, max_vertices = 24) out;
uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec2 vTexCoord[];
out vec3 gPlace;

void main() {
    for (int shell = 1; shell <= 8; shell++) {
        for (int i = 0; i < 3; i++) {
            gPlace = vec3(vTexCoord[i], shell / 8.0);
            vec3 position = gl_in[i].gl_Position.xyz + 0.02 * shell * vNormal[i];
            gl_Position = uModelViewProjectionMatrix * vec4(position, 1.0);
            EmitVertex();
        }
        EndPrimitive();
    }
}

//! count outputPrimitives: 8192
