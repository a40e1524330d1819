#version 330 core
// Other debuggers have crashed on point input.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(points) in;
layout(line_strip, max_vertices = 3) out;

void main() {
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_in[0].gl_Position + vec4(i, i & 1, 0, 0) / 5;
        EmitVertex();
    }
    EndPrimitive();
}

//! steps: emit emit emit end
//! count outputPrimitives: 8
