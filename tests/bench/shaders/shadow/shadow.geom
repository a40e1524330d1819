#version 330 core
// Two copies: each triangle, and its shadow flattened onto the floor.
layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;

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
    for (int i = 0; i < 3; i++) put(gl_in[i].gl_Position.xyz, vColor[i]);
    EndPrimitive();
    for (int i = 0; i < 3; i++) {
        vec3 p = gl_in[i].gl_Position.xyz;
        put(vec3(p.x + 0.5 * (p.y + 0.7), -0.7, p.z), vec4(0.3));
    }
}
