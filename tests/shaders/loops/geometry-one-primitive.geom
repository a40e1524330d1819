#version 330 core
// One primitive in 3,840 meets the loop, which a small sample of the mesh would miss.
#pragma hedgehog mesh knot
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    float grow = 1.0;
    do grow = fract(grow + gl_in[0].gl_Position.x); //! error: loop
    while (gl_PrimitiveIDIn == 2477 && grow < 2.0);
    for (int i = 0; i < 3; i++) {
        gl_PointSize = grow;
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}
