#version 400 core
// Gives each small triangle its own normal.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in vec3 tePosition[3];
in float teHeight[3];
flat out vec3 gFacetNormal;
out float gHeight;

void main() {
    vec3 n = cross(tePosition[1] - tePosition[0], tePosition[2] - tePosition[0]);
    for (int i = 0; i < 3; i++) {
        gFacetNormal = n / max(length(n), 1e-12);
        gHeight = teHeight[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
    EndPrimitive();
}
