#version 330 core
// A count from the data: blades near the eye get more joints.
layout(triangles) in;
layout(triangle_strip, max_vertices = 20) out;

uniform mat4 uProjectionMatrix;
uniform float time;

in vec3 vNormal[];
out vec4 gColor;

void main() {
    vec3 root = gl_in[0].gl_Position.xyz;
    vec3 side = 0.2 * (gl_in[1].gl_Position.xyz - root);
    int joints = clamp(int(8.0 - 6.0 * (length(root) - 2.0)), 1, 9);

    for (int i = 0; i <= joints; i++) {
        float t = float(i) / float(joints);
        vec3 p = root + 0.02 * t * vNormal[0] + vec3(0.01 * t * t * sin(time + 9.0 * root.y), 0, 0);
        gColor = mix(vec4(0.1, 0.3, 0.1, 1), vec4(0.7, 0.9, 0.3, 1), t);
        gl_Position = uProjectionMatrix * vec4(p - (1.0 - t) * side, 1.0);
        EmitVertex();
        gl_Position = uProjectionMatrix * vec4(p + (1.0 - t) * side, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}
