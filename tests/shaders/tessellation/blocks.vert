#version 400 core
#pragma hedgehog vertices 6
#pragma hedgehog camera none
#pragma hedgehog edges off
out Corner {
    vec2 place;
} corner;

void main() {
    corner.place = vec2(gl_VertexID % 3 == 1, gl_VertexID % 3 == 2) * 0.8 - 0.9 + gl_VertexID / 3;
}
