#version 120
#extension GL_EXT_geometry_shader4 : enable
// The old dialect's host program set the layouts, so the author is asked for them.
void main() {
    gl_Position = gl_PositionIn[0];
    EmitVertex();
}

//! error anywhere: layout(triangles) in;
