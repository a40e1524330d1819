#version 330 core
// Triangles to points: sparks fly from each face, and are dropped once they fall through the floor.
layout(triangles) in;
layout(points, max_vertices = 16) out;

uniform mat4 uModelViewProjectionMatrix;
uniform float uTime;
uniform int uSparks = 6; // [1, 16]
in vec3 vNormal[];
out vec4 gColor;

uint state;

float random() {
    state = state * 1664525u + 1013904223u;
    return float(state >> 8) / 16777216.0;
}

void main() {
    state = uint(gl_PrimitiveIDIn) * 747796405u;
    for (int i = 0; i < uSparks; i++) {
        float age = fract(random() + 0.2 * uTime);
        vec3 jitter = vec3(random(), random(), random()) - 0.5;
        vec3 p = gl_in[0].gl_Position.xyz + age * (0.15 * vNormal[0] + 0.05 * jitter);
        p.y -= 0.3 * age * age;
        if (p.y < -0.55) continue;
        gColor = vec4(1.0, 1.0 - age, 0.3 * (1.0 - age), 1.0);
        gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
        EmitVertex();
        EndPrimitive();
    }
}
