#version 330 compatibility
#extension GL_EXT_gpu_shader4 : enable
#extension GL_EXT_geometry_shader4 : enable
// A hedgehog as a lecture of the old school would write it, with no other stage. At level 0 the
// step is 0 / 0, and never used.
#pragma hedgehog mesh octahedron
#pragma hedgehog camera 0,0,5

layout(triangles) in;
layout(line_strip, max_vertices = 128) out;

uniform int uDetail = 2;
uniform int uLength = 4;
uniform float uStep = 0.15;
uniform float uDroop = 0.02;

in vec3 vNormal[3];
in vec4 vColor[3];
out vec4 gColor;

vec4 origin, alongS, alongT;
vec3 facing;

void GrowHair(float s, float t) {
    vec4 tip = origin + s * alongS + t * alongT;
    gColor = vColor[0];
    for (int k = 0; k <= uLength; k++) {
        gl_Position = gl_ProjectionMatrix * tip;
        EmitVertex();
        tip.xyz += uStep * facing;
        tip.y -= uDroop * k * k;
    }
    EndPrimitive();
}

void main() {
    origin = gl_PositionIn[0];
    alongS = gl_PositionIn[1] - origin;
    alongT = gl_PositionIn[2] - origin;
    facing = vec3(0.);
    for (int corner = 0; corner < gl_VerticesIn; corner++) facing += vNormal[corner] / 3;

    int rows = 1 << uDetail;
    float t = 1.;
    for (int row = 0; row <= rows; row++) {
        float s = 0., ds = (1. - t) / float(row);
        for (int hair = 0; hair <= row; hair++) {
            GrowHair(s, t);
            s += ds;
        }
        t -= 1. / rows;
    }
}

// Eight faces, fifteen hairs on each, and five vertices in a hair.
//! count emittedVertices: 600
//! count outputPrimitives: 480
// The first hair starts at the top corner, which lies 5 from the eye. Four steps of 0.15 along a
// normal whose z is 1 / sqrt(3) bring it 0.3464 nearer.
//! column w starts: 5 4.9134 4.9134 4.8268 4.8268 4.7402 4.7402 4.6536
