#version 330 core
// A long closed strip on each point: a rose curve, whose petals depend on the point's number.
layout(points) in;
layout(line_strip, max_vertices = 100) out;

#define PI 3.14159265

uniform mat4 uModelViewProjectionMatrix;
uniform int uSegments = 36;   // [3, 99]
uniform float uRadius = 0.004; // [0, 0.05]
in vec3 vNormal[];
out vec4 gColor;

void main() {
    vec3 n = normalize(vNormal[0]);
    vec3 u = normalize(cross(n, abs(n.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 v = cross(n, u);
    float petals = 3.0 + float(gl_PrimitiveIDIn % 4);
    for (int i = 0; i <= uSegments; i++) {
        float angle = 2.0 * PI * float(i) / float(uSegments);
        float r = 0.6 + 0.4 * cos(petals * angle);
        vec3 p = gl_in[0].gl_Position.xyz + uRadius * r * (cos(angle) * u + sin(angle) * v);
        gColor = vec4(1.0, r, 0.15 * petals, 1.0);
        gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}
