#version 330 core
// Lines to lines, counted by their length: each edge is cut into dashes of a fixed size.
layout(lines) in;
layout(line_strip, max_vertices = 64) out;

uniform mat4 uModelViewProjectionMatrix;
uniform float uPeriod = 0.003; // [0.001, 0.05]
in vec4 vColor[];
out vec4 gColor;

void main() {
    vec3 a = gl_in[0].gl_Position.xyz;
    vec3 b = gl_in[1].gl_Position.xyz;
    float len = distance(a, b);
    float at = 0.0;
    int dashes = 0;
    while (at < len && dashes < 32) {
        float from = at / len;
        float to = min(at + 0.6 * uPeriod, len) / len;
        gColor = mix(vColor[0], vColor[1], from);
        gl_Position = uModelViewProjectionMatrix * vec4(mix(a, b, from), 1.0);
        EmitVertex();
        gColor = mix(vColor[0], vColor[1], to);
        gl_Position = uModelViewProjectionMatrix * vec4(mix(a, b, to), 1.0);
        EmitVertex();
        EndPrimitive();
        at += uPeriod;
        dashes++;
    }
}
