#version 330 core
// Curved point-normal triangles: rows of strips over a cubic patch, with a generous max_vertices.
layout(triangles) in;
layout(triangle_strip, max_vertices = 128) out;

uniform mat4 uModelViewProjectionMatrix;
uniform int uRows = 3; // [1, 8]
in vec3 vNormal[];
out vec3 gNormal;

vec3 b300, b030, b003, b210, b120, b021, b012, b102, b201, b111;

vec3 control(int i, int j) {
    vec3 p = gl_in[i].gl_Position.xyz, q = gl_in[j].gl_Position.xyz;
    return (2.0 * p + q - dot(q - p, vNormal[i]) * vNormal[i]) / 3.0;
}

void evaluate(float u, float v) {
    float w = 1.0 - u - v;
    vec3 p = b300 * w * w * w + b030 * u * u * u + b003 * v * v * v
           + 3.0 * (b210 * w * w * u + b120 * w * u * u + b201 * w * w * v)
           + 3.0 * (b021 * u * u * v + b102 * w * v * v + b012 * u * v * v)
           + 6.0 * b111 * w * u * v;
    gNormal = normalize(w * vNormal[0] + u * vNormal[1] + v * vNormal[2]);
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

void main() {
    b300 = gl_in[0].gl_Position.xyz;
    b030 = gl_in[1].gl_Position.xyz;
    b003 = gl_in[2].gl_Position.xyz;
    b210 = control(0, 1); b120 = control(1, 0);
    b021 = control(1, 2); b012 = control(2, 1);
    b102 = control(2, 0); b201 = control(0, 2);
    vec3 E = (b210 + b120 + b021 + b012 + b102 + b201) / 6.0;
    b111 = E + (E - (b300 + b030 + b003) / 3.0) / 2.0;

    float d = 1.0 / float(uRows);
    for (int row = 0; row < uRows; row++) {
        for (int i = 0; i < uRows - row; i++) {
            evaluate(i * d, row * d);
            evaluate(i * d, (row + 1) * d);
        }
        evaluate((uRows - row) * d, row * d);
        EndPrimitive();
    }
}
