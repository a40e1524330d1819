#version 330 core
// Straight-line code with many outputs: each triangle is extruded into a lit prism.
layout(triangles) in;
layout(triangle_strip, max_vertices = 15) out;

uniform float depth = 0.004; // [0, 0.1]
uniform mat4 projectionMatrix;

in vec3 vNormal[];
in vec2 vTexCoord[];

out Fragment {
    vec3 position;
    vec3 normal;
    vec2 texCoord;
    flat int side;
} fragment;

void corner(int i, float lift, vec3 normal, int side) {
    fragment.position = gl_in[i].gl_Position.xyz + lift * vNormal[i];
    fragment.normal = normal;
    fragment.texCoord = vTexCoord[i];
    fragment.side = side;
    gl_Position = projectionMatrix * vec4(fragment.position, 1.0);
    EmitVertex();
}

void wall(int i, int j, float lift) {
    vec3 normal = cross((gl_in[j].gl_Position - gl_in[i].gl_Position).xyz, vNormal[i]);
    corner(i, lift, normal, 1);
    corner(i, 0.0, normal, 1);
    corner(j, lift, normal, 1);
    corner(j, 0.0, normal, 1);
    EndPrimitive();
}

void main() {
    float lift = depth * (1 + gl_PrimitiveIDIn % 3);
    corner(0, lift, vNormal[0], 0);
    corner(1, lift, vNormal[1], 0);
    corner(2, lift, vNormal[2], 0);
    EndPrimitive();

    wall(0, 1, lift);
    wall(1, 2, lift);
    wall(2, 0, lift);
}
