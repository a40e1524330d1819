#version 330 core
// Silhouette: draw the edges where the surface turns away from the eye.
//
//      5 ----- 4 ----- 3
//       \     / \     /       The triangle is 0, 2, 4.
//        \   /   \   /        Inputs 1, 3 and 5 are the far corners
//         \ /     \ /         of its three neighbours.
//          0 ----- 2
//           \     /
//            \   /
//             \ /
//              1

#pragma hedgehog title Silhouette
#pragma hedgehog order 5
#pragma hedgehog mesh bunny
#pragma hedgehog camera 5,8,2.9
#pragma hedgehog surface 0.24,0.28,0.36

layout(triangles_adjacency) in;
layout(line_strip, max_vertices = 6) out;

// A triangle faces the eye when its corners run counter-clockwise on screen: when the
// determinant of their (x, y, w) is positive. Subtracting one column from the others leaves
// a determinant as it was, and saves a tiny triangle from being lost in rounding.
bool facesEye(vec4 a, vec4 b, vec4 c) {
    return determinant(mat3(a.xyw, b.xyw - a.xyw, c.xyw - a.xyw)) > 0.0;
}

// The edge runs from a to b. `inside` is our own third corner, `across` the neighbour's.
void testEdge(bool front, vec4 a, vec4 b, vec4 inside, vec4 across) {
    // An edge with no neighbour is handed our own corner again.
    bool border = across == inside;

    // Two triangles share the edge. Only the one in front draws it, so it is drawn once.
    bool turnsAway = front && !facesEye(a, across, b);

    if (border || turnsAway) {
        gl_Position = a;
        EmitVertex();
        gl_Position = b;
        EmitVertex();
        EndPrimitive();
    }
}

void main() {
    vec4 v0 = gl_in[0].gl_Position;
    vec4 v2 = gl_in[2].gl_Position;
    vec4 v4 = gl_in[4].gl_Position;
    bool front = facesEye(v0, v2, v4);

    testEdge(front, v0, v2, v4, gl_in[1].gl_Position);
    testEdge(front, v2, v4, v0, gl_in[3].gl_Position);
    testEdge(front, v4, v0, v2, gl_in[5].gl_Position);
}
