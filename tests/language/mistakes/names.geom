#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
in vec3 color[];
out vec3 color; //! error: an input and an output cannot both be 'color'
void main() {
    color = color[0];
    vec4 centroid = gl_in[0].gl_Position; //! error: 'centroid' is a reserved word; choose another name
    float3 axis = centroid.xyz;           //! error: did you mean 'vec3'?
    gl_Position = lerp(centroid, vec4(axis, 1), 0.5); //! error: did you mean 'mix'?
    gl_Position.x *= M_PI;                //! error: add 'const float M_PI = 3.14159265;'
}
