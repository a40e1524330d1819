#version 400 core
layout(quads, fractional_odd_spacing) in;

uniform mat4 ProjectionMatrix;

patch in vec3 PatchGlaze;
out vec3 Position;
out vec3 Normal;
out vec3 Color;

void bernstein(float t, out float b[4], out float db[4]) {
    float s = 1.0 - t;
    b = float[](s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t);
    db = float[](-3.0 * s * s, 3.0 * s * (s - 2.0 * t), 3.0 * t * (2.0 * s - t), 3.0 * t * t);
}

void main() {
    float bu[4], bv[4], dbu[4], dbv[4];
    bernstein(gl_TessCoord.x, bu, dbu);
    bernstein(gl_TessCoord.y, bv, dbv);

    vec3 p = vec3(0.0), du = vec3(0.0), dv = vec3(0.0);
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            vec3 point = gl_in[4 * row + column].gl_Position.xyz;
            p += bu[column] * bv[row] * point;
            du += dbu[column] * bv[row] * point;
            dv += bu[column] * dbv[row] * point;
        }
    }
    vec3 n = cross(du, dv);
    Position = p;
    Normal = length(n) > 1e-7 ? normalize(n) : vec3(0.0, 1.0, 0.0);
    Color = PatchGlaze;
    gl_Position = ProjectionMatrix * vec4(p, 1.0);
}
