#version 330 core
// A long line strip: a coil of 64 vertices stands on each triangle.
layout(triangles) in;
layout(line_strip, max_vertices = 64) out;

uniform int segments = 63;    // [1, 63]
uniform float turns = 4.0;    // [1, 8]
uniform float height = 0.03;  // [0, 0.3]
uniform mat4 mvpMatrix;

in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

#define PI 3.14159265

void main() {
    vec3 center = (gl_in[0].gl_Position + gl_in[1].gl_Position + gl_in[2].gl_Position).xyz / 3.0;
    vec3 u = gl_in[0].gl_Position.xyz - center;
    vec3 v = cross(vNormal[0], u);

    for (int i = 0; i <= segments; i++) {
        float t = float(i) / segments;
        float angle = 2 * PI * turns * t;
        vec3 p = center + cos(angle) * u + sin(angle) * v + t * height * vNormal[0];
        gColor = vec4(vColor[0].rgb * (0.5 + t), 1.0);
        gl_Position = mvpMatrix * vec4(p, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}
