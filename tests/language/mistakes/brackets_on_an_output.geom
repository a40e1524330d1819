#version 330 core
layout(points) in;
layout(points, max_vertices = 1) out;
in vec3 vColor[];
out vec3 gColor[];
void main() {
    gColor = vColor[0]; //! error: declare 'gColor' without []
}
