#version 400 core
// Phong tessellation: each point moves towards the planes at the corners.
layout(triangles) in;

uniform mat4 uModelViewProjectionMatrix;

in vec3 cPosition[];
in vec3 cNormal[];
out vec3 eNormal;

void main() {
    vec3 onFace = vec3(0.0), lift = vec3(0.0);
    eNormal = vec3(0.0);
    for (int i = 0; i < 3; i++) onFace += gl_TessCoord[i] * cPosition[i];
    for (int i = 0; i < 3; i++) {
        lift += gl_TessCoord[i] * dot(cPosition[i] - onFace, cNormal[i]) * cNormal[i];
        eNormal += gl_TessCoord[i] * cNormal[i];
    }
    gl_Position = uModelViewProjectionMatrix * vec4(onFace + 0.75 * lift, 1.0);
}
