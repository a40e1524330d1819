#version 330 core
layout(points) in;
layout(points, max_vertices = 256) out; //! warning: 256 vertices of 8 components make 2048, past the 1024 that GL guarantees; lower max_vertices to 128
out vec4 gColor;
void main() {
    gColor = vec4(1);
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
}
