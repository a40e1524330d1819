#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
in vec3 n[]; //! error: the vertex shader has no output 'n'; did you mean 'worldNormal'?
void main() {
    gl_Position = vec4(n[0], 1);
    EmitVertex();
}
