#version 330 core
// A branch on gl_PrimitiveIDIn: every sixteenth triangle grows a quill.
layout(triangles) in;
layout(triangle_strip, max_vertices = 8) out;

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
    if (gl_PrimitiveIDIn % 16 != 0) return;
    vec3 tip = gl_in[0].gl_Position.xyz + 0.03 * vNormal[0];
    for (int i = 0; i <= 3; i++) {
        put(gl_in[i % 3].gl_Position.xyz, vColor[i % 3]);
        put(tip, vec4(1.0));
    }
}
