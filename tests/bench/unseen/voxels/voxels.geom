#version 330 core
// The first step of voxelising: a face is snapped to a grid and drawn as a tile across its main axis.
layout(triangles) in;
layout(triangle_strip, max_vertices = 4) out;

uniform mat4 uModelViewProjectionMatrix;
uniform float uCell = 0.008; // [0.002, 0.1]
flat out vec4 gColor;

void tile(vec3 centre, vec3 u, vec3 v, vec4 color) {
    for (int i = 0; i < 4; i++) {
        gColor = color;
        gl_Position = uModelViewProjectionMatrix * vec4(centre + uCell * ((i % 2 - 0.5) * u + (i / 2 - 0.5) * v), 1.0);
        EmitVertex();
    }
    EndPrimitive();
}

void main() {
    vec3 a = gl_in[0].gl_Position.xyz, b = gl_in[1].gl_Position.xyz, c = gl_in[2].gl_Position.xyz;
    vec3 n = abs(cross(b - a, c - a));
    vec3 centre = uCell * round((a + b + c) / (3.0 * uCell));
    if (n.x > n.y && n.x > n.z)
        tile(centre, vec3(0, 1, 0), vec3(0, 0, 1), vec4(0.9, 0.4, 0.3, 1.0));
    else if (n.y > n.z)
        tile(centre, vec3(1, 0, 0), vec3(0, 0, 1), vec4(0.4, 0.9, 0.3, 1.0));
    else
        tile(centre, vec3(1, 0, 0), vec3(0, 1, 0), vec4(0.3, 0.5, 0.9, 1.0));
}
