#version 400 core
#pragma hedgehog vertices 16
#pragma hedgehog mesh net
#pragma hedgehog camera none

void main() {
    vec2 place = vec2(gl_VertexID % 4, gl_VertexID / 4) / 2.0 - 0.75;
    gl_Position = vec4(place + 0.15 * sin(4.0 * place.yx), 0.0, 1.0);
}
