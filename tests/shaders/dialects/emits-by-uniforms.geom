#version 330 core
// Uniforms decide the emits, and have initialisers. max_vertices is a course template's.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(line_strip, max_vertices = 36) out;
uniform int uSpokes = 2;
uniform bool uClosed = true;
uniform vec2 uReach[2] = vec2[](vec2(0.25, 0), vec2(0, -0.25) * 2);

void main() {
    for (int spoke = 0; spoke < uSpokes; spoke++) {
        gl_Position = gl_in[2].gl_Position;
        EmitVertex();
        gl_Position.xy += uReach[spoke];
        EmitVertex();
        if (uClosed) EndPrimitive();
    }
}

//! column x: 0.5 0.75 0.5 0.5 -0.5 -0.25 -0.5 -0.5
//! column y: 0.5 0.5 0.5 0 0.5 0.5 0.5 0
