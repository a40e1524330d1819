#version 330 core
// Points to polygons: a disc lies flat on the surface at each vertex.
layout(points) in;
layout(triangle_strip, max_vertices = 16) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void put(vec3 p, vec4 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

uniform int sides = 8; // [3, 16]

void main() {
    vec3 u = normalize(cross(vNormal[0], vec3(0.3, 0.9, 0.1)));
    vec3 v = cross(vNormal[0], u);
    for (int i = 0; i < sides; i++) {
        float angle = 6.2831853 * ((i + 1) / 2) * (i % 2 == 0 ? 1 : -1) / sides;
        put(gl_in[0].gl_Position.xyz + 0.003 * (cos(angle) * u + sin(angle) * v), vColor[0]);
    }
}
