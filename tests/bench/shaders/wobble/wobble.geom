#version 330 core
// A heavy vertex shader under a geometry shader that only shades flat.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void put(vec3 p, vec4 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

void main() {
    vec3 p = gl_in[0].gl_Position.xyz;
    vec3 n = cross(gl_in[1].gl_Position.xyz - p, gl_in[2].gl_Position.xyz - p);
    for (int i = 0; i < 3; i++) put(gl_in[i].gl_Position.xyz, vColor[i] * (0.3 + 0.7 * abs(n.z) / (length(n) + 1e-12)));
}
