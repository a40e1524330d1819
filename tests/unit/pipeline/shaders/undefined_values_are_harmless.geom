#version 330 core
//! plan past early exits, seeks 0, words 1, iterations bounded, kept 1, dropped 0, primitives 0
layout(points) in;
layout(line_strip, max_vertices = 16) out;
void main() {
    int zero = gl_PrimitiveIDIn, lowest = zero - 2147483647 - 1, unset;
    float table[2];
    table[zero + 1000000] = 1.0;
    table[lowest] = table[zero - 1];
    gl_Position = vec4(1 / zero, lowest / (zero - 1), 1 % zero, 1 << (zero + 99));
    gl_Position.x += int(1.0 / float(zero)) + int(uint(-1.0 - zero)) + unset;
    gl_Position[zero + 9] = table[0];

    if (zero == 0) EmitVertex();
}
