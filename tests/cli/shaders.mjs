// Small shaders whose output can be worked out by hand.

/** Passes each triangle through, moved by `uShift`. */
export const GEOMETRY = `#version 330 core
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform float uShift = 0.0; // [0, 1] Shift
#pragma hedgehog mesh square
#pragma hedgehog camera none
#pragma hedgehog preset "Far right" uShift=1 mesh=triangle
void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[i].gl_Position + vec4(uShift, 0, 0, 0);
        EmitVertex();
    }
}
`;

/** Puts every vertex at a height that tells this shader from any other. */
export const vertexAt = (y) => `#version 330 core
void main() { gl_Position = vec4(0, ${y}, 0, 1); }
`;

export const fragmentOf = (color) => `#version 330 core
out vec4 color;
void main() { color = ${color}; }
`;

export const TRIANGLE_OBJ = "v 0 0 0\nv 3 0 0\nv 0 3 0\nf 1 2 3\n";
