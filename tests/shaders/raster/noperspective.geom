#version 330 core
// The right side is three times as far away. Halfway across, a noperspective value is half grown,
// and a smooth one a quarter.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
noperspective out float gOnScreen;
smooth out float gInSpace;

void main() {
    for (int i = 0; i < 3; i++) {
        gOnScreen = gInSpace = gl_in[i].gl_Position.x + 0.5;
        gl_Position = gl_in[i].gl_Position * (1 + 2 * gInSpace);
        EmitVertex();
    }
}

//! pixel 0 0.2: 0.5 0.25 1
