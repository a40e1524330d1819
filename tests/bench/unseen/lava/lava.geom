#version 330 core
// Noise in a heavy vertex shader: each triangle is kept, and the hottest throw off an ember too.
layout(triangles) in;
layout(triangle_strip, max_vertices = 6) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in float vHeat[];
out vec4 gColor;

void main() {
    for (int i = 0; i < gl_in.length(); i++) {
        gColor = vec4(mix(vec3(0.15, 0.05, 0.05), vec3(1.0, 0.4, 0.0), smoothstep(0.35, 0.65, vHeat[i])), 1.0);
        gl_Position = uModelViewProjectionMatrix * gl_in[i].gl_Position;
        EmitVertex();
    }
    EndPrimitive();

    float heat = (vHeat[0] + vHeat[1] + vHeat[2]) / 3.0;
    if (heat > 0.6) {
        vec4 lift = vec4((heat - 0.6) * vNormal[0], 0.0);
        for (int i = 0; i < gl_in.length(); i++) {
            gColor = vec4(1.0, 0.9, 0.3, 1.0);
            gl_Position = uModelViewProjectionMatrix * (gl_in[i].gl_Position + lift);
            EmitVertex();
        }
        EndPrimitive();
    }
}
