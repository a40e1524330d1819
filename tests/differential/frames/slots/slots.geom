#version 330 core
// Few enough slots to need no count pass. A uniform says how many.
layout(triangles) in;
layout(points, max_vertices = 64) out;

uniform int count = 2; // [0, 4]
uniform int mode;      // [0, 4]
uniform mat4 uModelViewProjectionMatrix;

out vec4 gColor;

void main() {
    for (int i = 0; i <= count; i++) {
        if ((gl_PrimitiveIDIn + i) % 20 != mode) continue;
        gColor = vec4(1.0, i / 4.0, 0.5, 1.0);
        gl_Position = uModelViewProjectionMatrix * gl_in[0].gl_Position;
        EmitVertex();
    }
}
