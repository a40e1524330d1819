#version 330 core
// Lines to solids: each edge becomes a lit rod of a few sides, as in a ball-and-stick model.
layout(lines) in;
layout(triangle_strip, max_vertices = 32) out;

uniform mat4 uModelViewProjectionMatrix;
uniform mat3 uNormalMatrix;
uniform int uSides = 5;         // [3, 15]
uniform float uRadius = 0.0008; // [0, 0.02]
out vec3 gNormal;

vec3 perpendicular(vec3 axis) {
    vec3 side = cross(axis, vec3(0.0, 1.0, 0.0));
    if (length(side) < 0.01) side = cross(axis, vec3(1.0, 0.0, 0.0));
    return normalize(side);
}

void main() {
    vec3 axis = normalize(gl_in[1].gl_Position.xyz - gl_in[0].gl_Position.xyz);
    vec3 x = perpendicular(axis);
    vec3 y = cross(axis, x);
    for (int i = 0; i <= uSides; i++) {
        float angle = radians(360.0) * i / uSides;
        vec3 normal = cos(angle) * x + sin(angle) * y;
        for (int end = 0; end < 2; end++) {
            gNormal = uNormalMatrix * normal;
            gl_Position = uModelViewProjectionMatrix * vec4(gl_in[end].gl_Position.xyz + uRadius * normal, 1.0);
            EmitVertex();
        }
    }
    EndPrimitive();
}
