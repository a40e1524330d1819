#version 330 core
// Culled fur: an early return for triangles that face away, then many strips.
layout(triangles) in;
layout(line_strip, max_vertices = 60) out;

uniform int strands = 4;        // [1, 10]
uniform int segments = 4;       // [1, 5]
uniform float furLength = 0.04; // [0, 0.3]
uniform mat4 projection;

in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void main() {
    if (dot(vNormal[0], normalize(-gl_in[0].gl_Position.xyz)) < -0.2) return;

    for (int strand = 0; strand < strands; strand++) {
        vec2 r = fract(float(strand + 1) * vec2(0.7548777, 0.5698403));
        if (r.x + r.y > 1.0) r = 1.0 - r;
        vec3 w = vec3(r, 1.0 - r.x - r.y);
        vec4 root = w.x * gl_in[0].gl_Position + w.y * gl_in[1].gl_Position + w.z * gl_in[2].gl_Position;
        vec3 normal = w.x * vNormal[0] + w.y * vNormal[1] + w.z * vNormal[2];

        for (int i = 0; i <= segments; i++) {
            float t = float(i) / float(segments);
            vec3 offset = furLength * (t * normal - vec3(0.0, 0.5 * t * t, 0.0));
            gColor = vec4(vColor[0].rgb * (0.4 + t), 1.0);
            gl_Position = projection * (root + vec4(offset, 0.0));
            EmitVertex();
        }
        EndPrimitive();
    }
}
