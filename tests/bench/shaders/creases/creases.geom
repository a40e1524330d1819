#version 330 core
// Adjacency with a mixed output: the triangle always, and a fin on each edge that folds sharply.
layout(triangles_adjacency) in;
layout(triangle_strip, max_vertices = 15) out;

uniform float threshold = 0.8; // [-1, 1]
uniform float finHeight = 0.01; // [0, 0.1]
uniform mat4 gWVP;

in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

vec3 normalOf(int a, int b, int c) {
    vec3 p = gl_in[a].gl_Position.xyz;
    return cross(gl_in[b].gl_Position.xyz - p, gl_in[c].gl_Position.xyz - p);
}

void put(int i, float lift, vec4 color) {
    gColor = color;
    gl_Position = gWVP * (gl_in[i].gl_Position + vec4(lift * vNormal[i], 0.0));
    EmitVertex();
}

void main() {
    for (int i = 0; i < 6; i += 2) put(i, 0.0, vColor[i]);
    EndPrimitive();

    const vec4 red = vec4(1.0, 0.3, 0.2, 1.0);
    vec3 own = normalOf(0, 2, 4);
    for (int i = 0; i < 6; i += 2) {
        int next = (i + 2) % 6;
        vec3 other = normalOf(i, i + 1, next);
        if (dot(own, other) < threshold * length(own) * length(other)) {
            put(i, 0.0, red);
            put(i, finHeight, red);
            put(next, 0.0, red);
            put(next, finHeight, red);
            EndPrimitive();
        }
    }
}
