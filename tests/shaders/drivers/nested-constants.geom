#version 430 core
// ANGLE writes faulty HLSL for a constant that holds arrays inside an array or a struct.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 16) out;
out float gValue;
uniform int uRows = 2;

struct Shape {
    vec2 corners[2];
    bool isOpen;
    int weight;
};

const int faces[2][3] = int[2][3](int[3](1, -2, 3), int[3](4, 5, 6));
const Shape shapes[2] = Shape[2](Shape(vec2[2](vec2(1, 2), vec2(3, 4)), true, 100),
                                 Shape(vec2[2](vec2(5, 6), vec2(7, -8.5)), false, 200));

int total(int row[3]) {
    return row[0] + row[1] + row[2];
}

void show(float value) {
    gValue = value;
    gl_Position = vec4(gl_in[1].gl_Position.x, value / 1000.0, 0, 1);
    gl_PointSize = 6.0;
    EmitVertex();
}

void main() {
    const Shape own = Shape(vec2[2](vec2(9), vec2(10)), true, 300);
    for (int i = 0; i < uRows; i++) {
        show(faces[i][gl_PrimitiveIDIn + 1]);
        show(total(faces[i]));
        Shape shape = shapes[i];
        show(shapes[i].corners[i].y + (shape.isOpen ? shape.weight : own.corners[i].x));
    }
    show(faces[1][0] + shapes[0].corners[1].x);
}

//! column gValue: -2 2 102 5 15 1.5 7 3 2 102 6 15 1.5 7
