#version 120
attribute vec3 vertex;
varying vec3 tint;

void main() {
    tint = vec3(vertex.xy + 0.5, 1);
    gl_FrontColor = vec4(0.5);
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = gl_ModelViewProjectionMatrix * vec4(vertex, 1);
}
