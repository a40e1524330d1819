#version 400 core
layout(triangles) in;
in vec3 vColor[];      //! error: the vertex shader has one, but the tessellation control shader must copy it
patch in float cEach;  //! error: must be 'patch' both here and in the tessellation control shader
in vec3 cWide[];       //! error: is vec3 here but vec2 in the tessellation control shader
patch in mat4 cMatrix; //! error: declare 'patch out mat4 cMatrix;' there
void main() { gl_Position = cMatrix * vec4(vColor[0], 1); }
