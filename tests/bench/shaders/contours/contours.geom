#version 330 core
// Sparse, data-dependent emits: contour lines, where a triangle crosses a level of height.
layout(triangles) in;
layout(line_strip, max_vertices = 2) out;

uniform float spacing = 0.05; // [0.01, 0.5]
uniform mat4 MVP;

out vec4 gColor;

void main() {
    float top = max(gl_in[0].gl_Position.y, max(gl_in[1].gl_Position.y, gl_in[2].gl_Position.y));
    float level = floor(top / spacing) * spacing;

    for (int i = 0; i < 3; i++) {
        vec4 a = gl_in[i].gl_Position;
        vec4 b = gl_in[(i + 1) % 3].gl_Position;
        if ((a.y < level) != (b.y < level)) {
            gColor = vec4(0.5 + 0.5 * level, 0.8, 0.5 - 0.5 * level, 1);
            gl_Position = MVP * mix(a, b, (level - a.y) / (b.y - a.y));
            EmitVertex();
        }
    }
    EndPrimitive();
}
