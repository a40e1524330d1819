#version 120 //! error: no output layout; add a line such as 'layout(triangle_strip, max_vertices = 3) out;'
#extension GL_EXT_geometry_shader4 : enable
void main() {
    for (int i = 0; i < gl_VerticesIn; i++) { //! error: add a line such as 'layout(triangles) in;'
        gl_Position = gl_PositionIn[i] / gl_VerticesIn;
        EmitVertex();
    }
}
