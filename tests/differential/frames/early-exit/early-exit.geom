#version 330 core
// A plan after an early exit. Each parameter changes only one of the two.
layout(triangles) in;
layout(line_strip, max_vertices = 100) out;

uniform int count = 2; // [0, 4]
uniform int mode;      // [0, 4]
uniform mat4 uModelViewProjectionMatrix;

in vec3 vNormal[];
out vec4 gColor;

void main() {
    if (gl_PrimitiveIDIn % 40 != mode) return;
    vec3 p = gl_in[0].gl_Position.xyz, heading = vNormal[0];
    for (int i = 0; i < 80 + count; i++) {
        gColor = vec4(1.0, i / 80.0, count / 4.0, 1.0);
        gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
        EmitVertex();
        p += 0.004 * heading;
        heading.y -= 0.01 * count;
    }
}
