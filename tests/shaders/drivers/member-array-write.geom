#version 430 core
// FXC refuses a write by a variable index to an array inside a struct or an array, in a loop that it
// cannot unroll.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform int uCount = 3;

struct Stack {
    vec2 items[4];
    int size;
};

void twice(inout float x) {
    x *= 2.0;
}

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    Stack stack = Stack(vec2[4](vec2(0), vec2(0), vec2(0), vec2(0)), 0);
    Stack stacks[2] = Stack[2](stack, stack);
    float grid[2][2] = float[2][2](float[2](0, 0), float[2](0, 0));
    for (int i = 0; i < uCount + gl_PrimitiveIDIn; i++) {
        stack.items[stack.size++] = vec2(i, 1);
        twice(stack.items[i].x);
        stacks[i & 1].items[i / 2].y += stack.items[i].y++;
        stacks[i & 1].size++;
        grid[i / 2][i & 1] = 10 * i;
    }
    for (int i = 0; i < stack.size; i++)
        show(stack.items[i].x + stack.items[i].y + 100 * stacks[i & 1].items[i / 2].y + grid[i / 2][i & 1]);
    show(stacks[1].size);
}

//! column gValue: 102 114 126 1 102 114 126 138 2
