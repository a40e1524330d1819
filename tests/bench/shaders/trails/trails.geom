#version 330 core
// A long strip that carries state: each point is traced through a swirl.
layout(points) in;
layout(line_strip, max_vertices = 48) out;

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
    for (int i = 0; i < 48; i++) {
        put(p, vColor[0] * (1.0 - i / 48.0));
        p += 0.002 * normalize(vec3(-p.z, 0.3, p.x));
    }
}
