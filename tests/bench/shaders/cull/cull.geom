#version 330 core
// Data-dependent emits: culls back faces in the geometry shader, so about half emit nothing.
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in vec4 vColor[];
out vec4 gColor;

void main() {
    vec2 a = gl_in[0].gl_Position.xy / gl_in[0].gl_Position.w;
    vec2 b = gl_in[1].gl_Position.xy / gl_in[1].gl_Position.w;
    vec2 c = gl_in[2].gl_Position.xy / gl_in[2].gl_Position.w;
    float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (area <= 0.0) return;

    for (int i = 0; i < gl_in.length(); i++) {
        gColor = vColor[i];
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
    EndPrimitive();
}
