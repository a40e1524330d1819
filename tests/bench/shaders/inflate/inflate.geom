#version 330 core
// A generous max_vertices: a course template declares 36, and the shader emits 3.
layout(triangles) in;
layout(triangle_strip, max_vertices = 36) out;

uniform float amount = 0.02; // [0, 0.3]
uniform mat4 modelViewProjectionMatrix;

in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void main(void) {
    vec3 average = (vNormal[0] + vNormal[1] + vNormal[2]) / 3;
    for (int i = 0; i < 3; i++) {
        gColor = vColor[i];
        gl_Position = modelViewProjectionMatrix * (gl_in[i].gl_Position + vec4(amount * average, 0));
        EmitVertex();
    }
    EndPrimitive();
}
