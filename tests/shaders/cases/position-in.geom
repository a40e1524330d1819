#version 150
#extension GL_EXT_geometry_shader4 : enable
// Mesa and macOS lack gl_PositionIn. It is gl_in's position by another name.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out float gGap;

void main() {
    for (int i = 0; i < gl_VerticesIn; i++) {
        gl_Position = gl_PositionIn[i];
        gGap = distance(gl_Position, gl_in[i].gl_Position);
        EmitVertex();
    }
}

//! column x: -0.5 0.5 0.5 -0.5 0.5 -0.5
//! column y: -0.5 -0.5 0.5 -0.5 0.5 0.5
//! column gGap: 0 0 0 0 0 0
