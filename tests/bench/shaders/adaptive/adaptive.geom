#version 330 core
// Loop bounds that come from data: triangles near a focus are cut finer, and rippled.
layout(triangles) in;
layout(triangle_strip, max_vertices = 24) out;

uniform vec3 focus = vec3(0.0, 0.1, 0.2);
uniform float range = 0.8; // [0.1, 2]
uniform mat4 uModelViewProjectionMatrix;

in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

vec3 origin, across, up;

void produce(float s, float t) {
    vec3 p = origin + s * across + t * up;
    float ripple = sin(60.0 * distance(p, focus));
    gColor = vColor[0] + vec4(0.15 * ripple, 0.0, 0.0, 0.0);
    gl_Position = uModelViewProjectionMatrix * vec4(p + 0.003 * ripple * vNormal[0], 1.0);
    EmitVertex();
}

void main() {
    origin = gl_in[0].gl_Position.xyz;
    across = gl_in[1].gl_Position.xyz - origin;
    up = gl_in[2].gl_Position.xyz - origin;

    int layers = clamp(int(5.0 * (1.0 - distance(origin, focus) / range)), 1, 4);
    float d = 1.0 / layers;
    for (int row = 0; row < layers; row++) {
        for (int column = 0; column < layers - row; column++) {
            produce(row * d, column * d);
            produce((row + 1) * d, column * d);
        }
        produce(row * d, (layers - row) * d);
        EndPrimitive();
    }
}
