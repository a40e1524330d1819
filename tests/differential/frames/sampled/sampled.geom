#version 330 core
// A picture decides what is emitted.
layout(triangles) in;
layout(points, max_vertices = 8) out;

uniform int count = 2; // [0, 4]
uniform int mode;      // [0, 4]
uniform sampler2D picture;
uniform mat4 uModelViewProjectionMatrix;

out vec4 gColor;

void main() {
    float shade = texelFetch(picture, ivec2(0), 0).r;
    for (int i = 0; i < count && gl_PrimitiveIDIn % 16 < 1.5 + 4.0 * shade; i++) {
        gColor = vec4(1.0, mode / 4.0, 0.5, 1.0);
        gl_Position = uModelViewProjectionMatrix * (gl_in[0].gl_Position + vec4(0.05 * i, 0, 0, 0));
        EmitVertex();
    }
}
