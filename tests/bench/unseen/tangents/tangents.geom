#version 330 core
// A debugging aid: the tangent, bitangent and normal of each face, from its texture coordinates.
layout(triangles) in;
layout(line_strip, max_vertices = 6) out;

uniform mat4 uModelViewProjectionMatrix;
uniform float uLength = 0.008; // [0, 0.1]
in vec2 vTexCoord[];
out vec3 gColor;

void axis(vec3 from, vec3 direction, vec3 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(from, 1.0);
    EmitVertex();
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(from + uLength * direction, 1.0);
    EmitVertex();
    EndPrimitive();
}

void main() {
    vec3 edge1 = gl_in[1].gl_Position.xyz - gl_in[0].gl_Position.xyz;
    vec3 edge2 = gl_in[2].gl_Position.xyz - gl_in[0].gl_Position.xyz;
    vec2 uv1 = vTexCoord[1] - vTexCoord[0];
    vec2 uv2 = vTexCoord[2] - vTexCoord[0];
    float det = uv1.x * uv2.y - uv2.x * uv1.y;
    if (det == 0.0) return;

    vec3 N = normalize(cross(edge1, edge2));
    vec3 T = normalize((uv2.y * edge1 - uv1.y * edge2) / det);
    vec3 centre = gl_in[0].gl_Position.xyz + (edge1 + edge2) / 3.0;
    axis(centre, T, vec3(1, 0, 0));
    axis(centre, cross(N, T), vec3(0, 1, 0));
    axis(centre, N, vec3(0, 0, 1));
}
