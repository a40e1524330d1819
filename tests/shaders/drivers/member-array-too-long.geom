#version 330 core
// This array is too long to be copied at each write, so FXC refuses it. ANGLE reports success all the
// same, and only its log tells.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 1) out;
uniform int uCount = 80;
out float gValue;

struct List {
    float items[100];
    int size;
};

void main() {
    List list;
    list.size = 0;
    for (int i = 0; i < uCount; i++)
        if (i != gl_PrimitiveIDIn) list.items[list.size++] = 2 * i;
    gValue = list.items[uCount / 2] + list.items[0];
    gl_Position = gl_in[1].gl_Position;
    gl_PointSize = 6.0;
    EmitVertex();
}

//! column gValue: 84 82
//! refused on Direct3D
