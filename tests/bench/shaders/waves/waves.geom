#version 330 core
// A heavy vertex shader, and a light geometry shader that shows its normals.
layout(triangles) in;
layout(line_strip, max_vertices = 6) out;

uniform float reach = 0.02; // [0, 0.2]
uniform mat4 projection;

in VS_OUT {
    vec3 normal;
    float height;
} gs_in[];
out vec4 gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        gColor = vec4(0.1, 0.3, 0.6, 1.0);
        gl_Position = projection * gl_in[i].gl_Position;
        EmitVertex();
        gColor = vec4(0.5 + gs_in[i].height, 0.9, 1.0, 1.0);
        gl_Position = projection * (gl_in[i].gl_Position + vec4(reach * gs_in[i].normal, 0.0));
        EmitVertex();
        EndPrimitive();
    }
}
