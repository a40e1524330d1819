#version 400 core
// Phong tessellation, and then dents like those of beaten copper.
layout(triangles, equal_spacing, ccw) in;

uniform mat4 modelView;
uniform mat4 projection;
uniform mat3 normalMatrix;
uniform float roundness = 0.75; // [0, 1]
uniform float depth = 0.008;    // [0, 0.05]
uniform float frequency = 40.0; // [5, 100]

in vec3 tcPosition[];
in vec3 tcNormal[];
out vec3 eyePosition;
out vec3 eyeNormal;
out float dent;

vec3 ontoTangentPlane(vec3 p, int i) {
    return p - dot(p - tcPosition[i], tcNormal[i]) * tcNormal[i];
}

void main() {
    vec3 p = vec3(0.0), n = vec3(0.0), curved = vec3(0.0);
    for (int i = 0; i < 3; i++) {
        p += gl_TessCoord[i] * tcPosition[i];
        n += gl_TessCoord[i] * tcNormal[i];
    }
    for (int i = 0; i < 3; i++) curved += gl_TessCoord[i] * ontoTangentPlane(p, i);
    p = mix(p, curved, roundness);
    n = normalize(n);

    vec3 s = sin(frequency * p), c = cos(frequency * p);
    dent = s.x * s.y * s.z;
    vec3 slope = depth * frequency * vec3(c.x * s.y * s.z, s.x * c.y * s.z, s.x * s.y * c.z);
    vec4 eye = modelView * vec4(p + depth * dent * n, 1.0);
    eyePosition = eye.xyz;
    eyeNormal = normalMatrix * normalize(n - (slope - dot(slope, n) * n));
    gl_Position = projection * eye;
}
