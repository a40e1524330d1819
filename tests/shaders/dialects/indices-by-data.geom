#version 330 core
// Indices, divisors and shifts that differ between primitives, on a mesh of many batches.
#pragma hedgehog mesh torus
layout(triangles) in;
layout(points, max_vertices = 2) out;

uniform mat4 MVP;
out vec4 gColor;
flat out ivec4 gNumbers;

const int PRIMES[8] = int[8](2, 3, 5, 7, 11, 13, 17, 19);

int halvedIfEven(int n) {
    if (n % 2 == 0) return n / 2;
    return n;
}

void main() {
    int id = gl_PrimitiveIDIn;
    ivec4 numbers = ivec4(id, 1, 2, 3);
    numbers.wzy[id % 3] = halvedIfEven(id);
    gColor = vec4(1.0, 0.8, 0.3, 1.0);
    if (id % 5 == 0) gColor.g = 0.2;

    for (int i = 0; i < 2; i++) {
        if ((id + i) % 7 == 0) continue;
        int large = (id << 14) + 12345;
        gNumbers = ivec4(numbers.zxwy[(id + i) % 4], id / PRIMES[id % 8],
                         large / PRIMES[(id + i) % 3], large >> (id & 7));
        gl_Position = MVP * gl_in[(id + i) % 3].gl_Position;
        EmitVertex();
    }
}
