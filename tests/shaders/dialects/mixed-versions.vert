#version 120
varying float height;

void main() {
    height = gl_Vertex.y + 0.5;
    gl_Position = gl_Vertex;
}
