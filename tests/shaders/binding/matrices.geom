#version 330 core
// Every surveyed name of a matrix gets the matrix that it means. Each gap is a sum of distances
// from products of uModelMatrix, uViewMatrix and uProjectionMatrix.
#pragma hedgehog mesh square
#pragma hedgehog camera 30,20,3
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;

uniform mat4 uModelMatrix, uViewMatrix, uProjectionMatrix;
uniform mat4 model, ModelMatrix, gWorld, view, ViewMatrix;
uniform mat4 projection, proj, proj_matrix, projectionMatrix;
uniform mat4 modelview, mv_matrix, uMV, ModelViewMatrix, uModelViewMatrix;
uniform mat4 modelViewProjectionMatrix, MVP, mvpMatrix, gWVP, ciModelViewProjection;
uniform mat4 uModelViewProjectionMatrix, gVP;
uniform mat4 modelViewProjectionMatrixInverse, uModelViewMatrixInverse, norm_matrix;
uniform mat3 normalMatrix, uNormalMatrix;
out vec4 gGaps;
out vec2 gMoreGaps;

float gap(mat4 a, mat4 b) {
    vec4 probe = vec4(1, 2, 3, 4);
    return floor(100 * distance(a * probe, b * probe));
}

void main() {
    mat4 m = uModelMatrix, v = uViewMatrix, p = uProjectionMatrix, turn = mat4(mat3(v * m));
    gGaps.x = gap(model, m) + gap(ModelMatrix, m) + gap(gWorld, m) + gap(view, v) + gap(ViewMatrix, v);
    gGaps.y = gap(projection, p) + gap(proj, p) + gap(proj_matrix, p) + gap(projectionMatrix, p);
    gGaps.z = gap(modelview + mv_matrix + uMV + ModelViewMatrix + uModelViewMatrix, 5 * v * m);
    gGaps.w = gap(modelViewProjectionMatrix + MVP + mvpMatrix + gWVP + ciModelViewProjection +
                  uModelViewProjectionMatrix + gVP * m, 7 * p * v * m);
    gMoreGaps.x = gap(modelViewProjectionMatrixInverse * p * v * m, mat4(1)) +
                  gap(uModelViewMatrixInverse * v * m, mat4(1));
    gMoreGaps.y = gap(mat4(normalMatrix) + mat4(uNormalMatrix) + norm_matrix, 3 * turn);
    for (int i = 0; i < 3; i++) {
        gl_Position = p * v * m * gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! column gGaps.0 starts: 0
//! column gGaps.1 starts: 0
//! column gGaps.2 starts: 0
//! column gGaps.3 starts: 0
//! column gMoreGaps.0 starts: 0
//! column gMoreGaps.1 starts: 0
// The camera is really there: 3 away, with the corner at (-1, -1, 0) / sqrt(2) turned behind it.
//! column w starts: 3.574076
