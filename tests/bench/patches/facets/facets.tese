#version 400 core
layout(triangles) in;

uniform mat4 uModelViewProjectionMatrix;

in vec3 cPosition[];
in vec3 cNormal[];
out vec3 ePosition;

void main() {
    vec3 n = normalize(mat3(cNormal[0], cNormal[1], cNormal[2]) * gl_TessCoord);
    ePosition = mat3(cPosition[0], cPosition[1], cPosition[2]) * gl_TessCoord + 0.02 * n;
    gl_Position = uModelViewProjectionMatrix * vec4(ePosition, 1.0);
}
