#version 450 core
// As tools write it: the first stream by number, and all of gl_PerVertex.
#pragma hedgehog mesh triangle
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
out gl_PerVertex {
    vec4 gl_Position;
    float gl_PointSize, gl_ClipDistance[1], gl_CullDistance[1];
};
layout(stream = 0) sample out float gIndex;

void main() {
    for (int sample = 0; sample < 3; sample++) {
        gl_Position = gl_in[sample].gl_Position;
        gl_ClipDistance[0] = 1.0;
        gIndex = sample;
        EmitStreamVertex(0);
    }
    EndStreamPrimitive(0);
}

//! column gIndex: 0 1 2
