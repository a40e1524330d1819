#version 120
#extension GL_EXT_geometry_shader4 : enable
// The EXT dialect in full, with the layout lines that its host program used to give.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
varying in vec3 tint[];
varying out vec3 shade;

void main() {
    for (int i = 0; i < gl_VerticesIn; i++) {
        shade = tint[i];
        gl_FrontColor = gl_FrontColorIn[i];
        gl_TexCoord[0] = gl_TexCoordIn[i][0];
        gl_Position = gl_PositionIn[i];
        EmitVertex();
    }
    EndPrimitive();
}

//! pixel 0.25 -0.25: 0.75 0.25 0.5
//! pixel -0.25 0.25: 0.25 0.75 0.5
