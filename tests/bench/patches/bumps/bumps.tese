#version 400 core
layout(triangles, fractional_odd_spacing) in;

uniform mat4 uModelViewProjectionMatrix;

in vec3 cPosition[];
in vec3 cNormal[];
out vec3 eNormal;

void main() {
    vec3 p = mat3(cPosition[0], cPosition[1], cPosition[2]) * gl_TessCoord;
    vec3 n = normalize(mat3(cNormal[0], cNormal[1], cNormal[2]) * gl_TessCoord);
    vec3 wave = sin(40.0 * p);
    eNormal = n + 0.3 * wave;
    gl_Position = uModelViewProjectionMatrix * vec4(p + 0.01 * wave.x * wave.y * wave.z * n, 1.0);
}
