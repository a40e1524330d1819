#version 330 core
// Blocks meet by their block names, whatever each stage calls the instance.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

in gl_PerVertex {
    vec4 gl_Position;
} gl_in[];
in Corner {
    vec2 place;
    flat int number;
} corners[];

out Surface {
    vec2 place;
    float blue;
} surface;

void main() {
    for (int i = 0; i < 3; i++) {
        surface.place = corners[i].place;
        surface.blue = corners[1].number / 2.0;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! pixel 0.25 -0.25: 0.75 0.25 0.5
//! pixel -0.25 0.25: 0.25 0.75 1
