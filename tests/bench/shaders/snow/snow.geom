#version 330 core
// A count from the data: the flatter a triangle lies, the more flakes it holds.
layout(triangles) in;
layout(points, max_vertices = 8) out;

uniform mat4 uModelViewProjectionMatrix;
in vec3 vNormal[];
in vec4 vColor[];
out vec4 gColor;

void put(vec3 p, vec4 color) {
    gColor = color;
    gl_Position = uModelViewProjectionMatrix * vec4(p, 1.0);
    EmitVertex();
}

void main() {
    int flakes = int(8.0 * clamp(vNormal[0].y, 0.0, 1.0));
    for (int i = 0; i < flakes; i++)
        put(mix(gl_in[0].gl_Position.xyz, gl_in[1].gl_Position.xyz, i / 8.0) + vec3(0, 0.002 * i, 0), vec4(1));
}
