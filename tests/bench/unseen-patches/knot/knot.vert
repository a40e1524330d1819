#version 400 core
#pragma hedgehog vertices 256

// One patch for each piece of the knot.
out float start;

void main() {
    start = float(gl_VertexID) / 256.0;
}
