#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
in vec3 vNormal; //! error: input is an array, with a value for each vertex; write vNormal[]
in Block { vec3 color; } gs_in; //! error: write gs_in[]
void main() {
    gl_Position = vec4(vNormal + gs_in.color, 1.0);
    EmitVertex();
}
