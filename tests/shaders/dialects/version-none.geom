// With no #version line, it is read as the GLSL that it needs.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out vec3 gColor;

void main() {
    for (int i = 0; i < 3; i++) {
        gColor = vec3(1, 0.5, 0);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0 0: 1 0.5 0
