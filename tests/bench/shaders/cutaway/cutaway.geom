#version 330 core
// A table indexed by data, as in marching squares: keeps the part of each triangle
// that lies where a wavy function is positive.
layout(triangles) in;
layout(triangle_strip, max_vertices = 4) out;

uniform float frequency = 14.0; // [1, 40]
uniform mat4 MVP;

in vec4 vColor[];
out vec4 gColor;

// For each set of corners kept, the strip: 0 to 2 are corners, 3 to 5 cuts on edges, -1 the end.
const int strips[32] = int[32](
    -1, -1, -1, -1,   0, 3, 5, -1,   1, 4, 3, -1,   0, 1, 5, 4,
     2, 5, 4, -1,     2, 0, 4, 3,    1, 2, 3, 5,    0, 1, 2, -1);

void main() {
    float value[3];
    int kept = 0;
    for (int i = 0; i < 3; i++) {
        vec3 p = frequency * gl_in[i].gl_Position.xyz;
        value[i] = dot(sin(p), cos(p.yzx)) + 0.3;
        if (value[i] > 0.0) kept |= 1 << i;
    }

    for (int k = 0; k < 4; k++) {
        int code = strips[4 * kept + k];
        if (code < 0) break;
        int from = code % 3;
        int to = (from + 1) % 3;
        float t = code < 3 ? 0.0 : value[from] / (value[from] - value[to]);
        gColor = mix(vColor[from], vColor[to], t);
        gl_Position = MVP * mix(gl_in[from].gl_Position, gl_in[to].gl_Position, t);
        EmitVertex();
    }
    EndPrimitive();
}
