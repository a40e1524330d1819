#version 400 core
// A normal for each facet, as is common after tessellation.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in vec3 ePosition[];
out vec3 gNormal;

void main() {
    vec3 normal = normalize(cross(ePosition[1] - ePosition[0], ePosition[2] - ePosition[0]));
    for (int i = 0; i < 3; i++) {
        gNormal = normal;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
