#version 150
#extension GL_EXT_geometry_shader4 : enable
#extension GL_EXT_gpu_shader4 : enable
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
varying in vec3 normal[3];
varying out float shade;
void main() {
    for (int i = 0; i < gl_VerticesIn; i++) {
        unsigned int parity = unsigned int(i) & 1;
        shade = truncate(normal[i].z) + parity;
        gl_FrontColor = gl_FrontColorIn[i];
        gl_TexCoord[0] = gl_TexCoordIn[i][0];
        gl_Position = gl_ModelViewProjectionMatrixInverse * gl_PositionIn[i] / 3;
        EmitVertex();
    }
}
