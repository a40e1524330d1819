#version 330 core
// Adjacency, dense: the dual graph joins the centre of each triangle to those of its neighbours.
layout(triangles_adjacency) in;
layout(line_strip, max_vertices = 6) out;

uniform mat4 uModelViewProjectionMatrix;
in vec4 vColor[];
out vec4 gColor;

vec4 centre(int a, int b, int c) {
    return (gl_in[a].gl_Position + gl_in[b].gl_Position + gl_in[c].gl_Position) / 3.0;
}

void main() {
    vec4 own = centre(0, 2, 4);
    for (int i = 0; i < 3; i++) {
        gColor = vColor[2 * i];
        gl_Position = uModelViewProjectionMatrix * own;
        EmitVertex();
        gColor = vColor[2 * i + 1];
        gl_Position = uModelViewProjectionMatrix * mix(own, centre(2 * i, 2 * i + 1, (2 * i + 2) % 6), 0.5);
        EmitVertex();
        EndPrimitive();
    }
}
