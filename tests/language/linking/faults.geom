#version 330 core
layout(triangles) in;
layout(points, max_vertices = 1) out;
in vec3 vNormals[];  //! error: the vertex shader has no output 'vNormals'; did you mean 'vNormal'?
in vec3 vColor[];    //! error: 'vColor' is vec3 here but vec4 in the vertex shader
in vec2 vTexCoord[]; //! warning: the vertex shader never sets 'vTexCoord'
in float height[];   //! error: declare 'out float height;' there and set it
in float unused[];
uniform int uScale;  //! error: 'uScale' is int here but float in the vertex shader
void main() {
    gl_Position = vec4(vNormals[0] + vColor[0], vTexCoord[0].x + height[0]);
    EmitVertex();
}
