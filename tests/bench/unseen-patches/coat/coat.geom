#version 400 core
// Widens each segment into a ribbon that faces the eye.
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

uniform mat4 ProjectionMatrix;
uniform float Width = 0.002; // [0, 0.01]

in float height[];
in float shade[];
out vec3 tangent;
out vec3 tint;

void main() {
    vec3 direction = normalize(gl_in[1].gl_Position.xyz - gl_in[0].gl_Position.xyz);
    for (int i = 0; i < 2; i++) {
        vec3 p = gl_in[i].gl_Position.xyz;
        vec3 side = normalize(cross(direction, p)) * Width * (1.0 - 0.8 * height[i]);
        for (int k = -1; k <= 1; k += 2) {
            tangent = direction;
            tint = shade[i] * mix(vec3(0.35, 0.2, 0.08), vec3(1.0, 0.8, 0.5), height[i]);
            gl_Position = ProjectionMatrix * vec4(p + float(k) * side, 1.0);
            EmitVertex();
        }
    }
    EndPrimitive();
}
