#version 330 core
// The first geometry shader of many tutorials: a house with a white roof on each point.
layout(points) in;
layout(triangle_strip, max_vertices = 5) out;

uniform float uSize = 0.006; // [0, 0.05]
in VS_OUT { vec3 color; } gs_in[];
out vec3 fColor;

void build_house(vec4 position) {
    fColor = gs_in[0].color;
    gl_Position = position + uSize * vec4(-1.0, -1.0, 0.0, 0.0);
    EmitVertex();
    gl_Position = position + uSize * vec4(1.0, -1.0, 0.0, 0.0);
    EmitVertex();
    gl_Position = position + uSize * vec4(-1.0, 1.0, 0.0, 0.0);
    EmitVertex();
    gl_Position = position + uSize * vec4(1.0, 1.0, 0.0, 0.0);
    EmitVertex();
    gl_Position = position + uSize * vec4(0.0, 2.0, 0.0, 0.0);
    fColor = vec3(1.0);
    EmitVertex();
    EndPrimitive();
}

void main() {
    build_house(gl_in[0].gl_Position);
}
