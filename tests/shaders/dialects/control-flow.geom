#version 150
// Every kind of loop and jump, and a switch that falls through.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out float gSum;

int score(int n) {
    int sum = 0;
    for (int i = 0; i < 10; i++) {
        if (i == n) continue;
        if (i > 4) break;
        sum += i;
    }
    while (sum < 100) sum *= 2;
    do sum++;
    while (false);
    switch (n) {
    case 0: sum += 1000;
    case 1: sum += 2000; break;
    default: return -sum;
    }
    return sum;
}

void main() {
    for (int i = 0; i < 3; i++) {
        gSum = score(i);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gSum: 3161 2145 -129 3161 2145 -129
