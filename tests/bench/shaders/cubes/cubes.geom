#version 330 core
// Table look-ups: each point becomes a cube, from tables of corners and faces.
layout(points) in;
layout(triangle_strip, max_vertices = 24) out;

uniform float size = 0.002; // [0, 0.05]
uniform mat4 MVP;
uniform mat3 normalMatrix;

out vec4 gColor;

const vec3 corners[8] = vec3[8](
    vec3(-1, -1, -1), vec3(1, -1, -1), vec3(-1, 1, -1), vec3(1, 1, -1),
    vec3(-1, -1, 1), vec3(1, -1, 1), vec3(-1, 1, 1), vec3(1, 1, 1));
const ivec4 faces[6] = ivec4[6](
    ivec4(1, 3, 5, 7), ivec4(0, 4, 2, 6), ivec4(2, 6, 3, 7),
    ivec4(0, 1, 4, 5), ivec4(4, 5, 6, 7), ivec4(0, 2, 1, 3));
const vec3 normals[6] = vec3[6](
    vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0, 1), vec3(0, 0, -1));

void main() {
    for (int face = 0; face < 6; face++) {
        float light = 0.6 + 0.4 * (normalMatrix * normals[face]).z;
        for (int k = 0; k < 4; k++) {
            gColor = vec4(light * (0.6 + 0.4 * gl_in[0].gl_Position.xyz), 1.0);
            gl_Position = MVP * (gl_in[0].gl_Position + vec4(size * corners[faces[face][k]], 0.0));
            EmitVertex();
        }
        EndPrimitive();
    }
}
