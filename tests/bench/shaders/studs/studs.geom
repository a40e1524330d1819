#version 330 core
// A branch on gl_PrimitiveIDIn: of every four triangles one is a pyramid, and one is left out.
layout(triangles) in;
layout(triangle_strip, max_vertices = 9) out;

uniform float height = 0.01; // [0, 0.2]
uniform mat4 proj_matrix;

in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void triangle(vec4 a, vec4 b, vec4 c, vec4 color) {
    gColor = color;
    gl_Position = proj_matrix * a;
    EmitVertex();
    gColor = color;
    gl_Position = proj_matrix * b;
    EmitVertex();
    gColor = color;
    gl_Position = proj_matrix * c;
    EmitVertex();
    EndPrimitive();
}

void main() {
    vec4 p0 = gl_in[0].gl_Position;
    vec4 p1 = gl_in[1].gl_Position;
    vec4 p2 = gl_in[2].gl_Position;

    if (gl_PrimitiveIDIn % 4 == 0) {
        vec4 apex = (p0 + p1 + p2) / 3 + vec4(height * vNormal[0], 0);
        triangle(p0, p1, apex, vec4(1.0, 0.8, 0.3, 1));
        triangle(p1, p2, apex, vec4(0.8, 0.5, 0.2, 1));
        triangle(p2, p0, apex, vec4(0.6, 0.3, 0.1, 1));
    } else if (gl_PrimitiveIDIn % 4 != 1) {
        triangle(p0, p1, p2, vColor[0]);
    }
}
