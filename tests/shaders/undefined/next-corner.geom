#version 330 core
// The corner after the last is the first.
#pragma hedgehog mesh square
#pragma hedgehog camera none
layout(triangles) in;
layout(points, max_vertices = 1) out;
out float gValue;

void put(float value) {
    gValue = value;
    gl_Position = vec4(0, 0, 0, 1);
    gl_PointSize = 24.0;
    EmitVertex();
}

void main() {
    int i = 2 - gl_PrimitiveIDIn;
    vec4 next = gl_in[i + 1].gl_Position; //! warning: the index is 3, but there are only 3
    put(float(next == gl_in[0].gl_Position));
}

//! column gValue: 1 0
