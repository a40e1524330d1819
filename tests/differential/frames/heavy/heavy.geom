#version 330 core
// The clock decides what is emitted only by way of the vertex shader.
layout(triangles) in;
layout(line_strip, max_vertices = 12) out;

uniform int mode; // [0, 4]
uniform mat4 uModelViewProjectionMatrix;

in float vWave[];
out vec4 gColor;

void main() {
    for (int i = 0; i < 4 * vWave[0] - mode; i++) {
        gColor = vec4(0.3 * vWave[0], 1.0, 0.5, 1.0);
        gl_Position = uModelViewProjectionMatrix * gl_in[i % 3].gl_Position;
        EmitVertex();
    }
}
