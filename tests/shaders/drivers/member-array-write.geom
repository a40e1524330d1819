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
    for (int i = 0; i < uCount; i++) {
        if (i == gl_PrimitiveIDIn) continue;
        int top = stack.size;
        stack.items[stack.size++] = vec2(i, 1);
        twice(stack.items[top].x);
        stacks[1].items[top].y += stack.items[top].y++;
        stacks[top].items[top].x = 5.0;
        grid[1][top] = 10 * i;
    }
    for (int i = 0; i < stack.size; i++)
        show(stack.items[i].x + stack.items[i].y + 100 * stacks[1].items[i].y + grid[1][i]);
    show(stacks[1].items[0].x + stacks[1].items[1].x);
}

//! column gValue: 114 126 5 102 126 5
