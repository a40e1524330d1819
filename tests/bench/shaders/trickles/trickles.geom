#version 330 core
// Strips of a length from the data: each corner leaks a trickle that stops at a level.
layout(triangles) in;
layout(line_strip, max_vertices = 64) out;

uniform mat4 uModelViewProjectionMatrix;

in vec3 vNormal[];
out vec4 gColor;

void main() {
    for (int corner = 0; corner < 2; corner++) {
        vec3 p = gl_in[corner].gl_Position.xyz;
        vec3 velocity = 0.002 * vNormal[corner];
        float level = p.y - 0.004;
        for (int i = 0; i < 16 && p.y > level; i++) {
            gColor = vec4(0.3, 0.1 * i, 1.0, 1.0);
            gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
            EmitVertex();
            velocity.y -= 0.0006;
            p += velocity;
        }
        EndPrimitive();
    }
}
