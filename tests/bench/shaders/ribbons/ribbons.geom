#version 330 core
// Line input: each edge of the mesh becomes a quad of a fixed width on screen.
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

uniform float thickness = 1.0; // [0.5, 10]
uniform vec2 viewportSize;

in vec4 vColor[];
out vec4 gColor;

void main() {
    vec4 a = gl_in[0].gl_Position;
    vec4 b = gl_in[1].gl_Position;
    vec2 direction = (b.xy / b.w - a.xy / a.w) * viewportSize;
    direction /= max(length(direction), 0.01);
    vec4 offset = vec4(vec2(-direction.y, direction.x) * thickness / viewportSize, 0, 0);

    gColor = vColor[0];
    gl_Position = a + offset * a.w;
    EmitVertex();
    gl_Position = a - offset * a.w;
    EmitVertex();
    gColor = vColor[1];
    gl_Position = b + offset * b.w;
    EmitVertex();
    gl_Position = b - offset * b.w;
    EmitVertex();
    EndPrimitive();
}
