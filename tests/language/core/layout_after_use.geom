#version 330 core
in float height[];
float sum() { return height[0] + height[3] + gl_in[1].gl_Position.x; }
layout(LINES_ADJACENCY) in;
layout(points) out;
layout(max_vertices = 1) out;
void main() {
    gl_Position = vec4(sum() / height.length());
    EmitVertex();
}
