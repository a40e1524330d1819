#version 400 core

layout(triangles, equal_spacing, ccw) in;

uniform mat4 uModelViewProjectionMatrix;
uniform mat3 uNormalMatrix;

in vec3 cNormal[];
in vec3 cAhead[];
in vec3 cBehind[];
patch in vec3 cCentre;

out vec3 eNormal;

void main() {
    // In a triangle, gl_TessCoord holds a weight for each corner, and the three add up to 1.
    vec3 w = gl_TessCoord;

    // The ten control points take the ten terms of (w.x + w.y + w.z)^3.
    vec3 point = 6.0 * w.x * w.y * w.z * cCentre;
    vec3 normal = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        point += w[i] * w[i] * w[i] * gl_in[i].gl_Position.xyz;
        point += 3.0 * w[i] * w[i] * (w[(i + 1) % 3] * cAhead[i] + w[(i + 2) % 3] * cBehind[i]);
        normal += w[i] * cNormal[i];
    }

    eNormal = uNormalMatrix * normal;
    gl_Position = uModelViewProjectionMatrix * vec4(point, 1.0);
}
