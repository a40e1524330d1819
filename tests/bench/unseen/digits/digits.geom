#version 330 core
// A table indexed by gl_PrimitiveIDIn: every hundredth triangle shows a digit in seven segments.
layout(triangles) in;
layout(line_strip, max_vertices = 14) out;

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform float uSize = 0.005; // [0, 0.05]
out vec4 gColor;

const int LIT[10] = int[10](63, 6, 91, 79, 102, 109, 125, 7, 127, 111);
const vec4 SEGMENTS[7] = vec4[7](vec4(0, 2, 1, 2), vec4(1, 2, 1, 1), vec4(1, 1, 1, 0), vec4(0, 0, 1, 0),
                                 vec4(0, 0, 0, 1), vec4(0, 1, 0, 2), vec4(0, 1, 1, 1));

void main() {
    if (gl_PrimitiveIDIn % 100 != 0) return;
    int digit = (gl_PrimitiveIDIn / 100) % 10;
    vec4 centre = uModelViewMatrix * (gl_in[0].gl_Position + gl_in[1].gl_Position + gl_in[2].gl_Position) / 3.0;
    for (int i = 0; i < 7; i++) {
        if ((LIT[digit] & (1 << i)) == 0) continue;
        gColor = vec4(1.0, 0.1 * digit, 0.2, 1.0);
        gl_Position = uProjectionMatrix * (centre + vec4(uSize * SEGMENTS[i].xy, 0.0, 0.0));
        EmitVertex();
        gColor = vec4(1.0, 0.1 * digit, 0.2, 1.0);
        gl_Position = uProjectionMatrix * (centre + vec4(uSize * SEGMENTS[i].zw, 0.0, 0.0));
        EmitVertex();
        EndPrimitive();
    }
}
