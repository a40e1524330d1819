#version 330 core //! error: no input layout; add a line such as 'layout(triangles) in;'
layout(points, max_vertices = 1) out;
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position + gl_in[2].gl_Position;
        EmitVertex();
    }
}
