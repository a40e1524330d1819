#version 330 compatibility
#extension GL_EXT_gpu_shader4 : enable
#extension GL_EXT_geometry_shader4 : enable
// An explosion as a lecture of the old school would write it, with no other stage.
#pragma hedgehog mesh cube
#pragma hedgehog camera 0,0,6
#pragma hedgehog time 0.5

layout(triangles) in;
layout(points, max_vertices = 200) out;

uniform int uLevel = 2;
uniform float uGravity = -2.;
uniform float uTime;
uniform float uVelScale = 1.5;

out float gLightIntensity;

const vec3 LAMP = vec3(0., 0., 10.);
vec3 corner, edgeS, edgeT, middle, facing;

void Throw(float s, float t) {
    vec3 start = corner + s * edgeS + t * edgeT;
    gLightIntensity = abs(dot(normalize(LAMP - start), facing));
    vec3 flown = start + uVelScale * (start - middle) * uTime;
    flown.y += uGravity * uTime * uTime / 2;
    gl_Position = gl_ProjectionMatrix * vec4(flown, 1.);
    EmitVertex();
}

void main() {
    corner = gl_PositionIn[0].xyz;
    edgeS = (gl_PositionIn[1] - gl_PositionIn[0]).xyz;
    edgeT = (gl_PositionIn[2] - gl_PositionIn[0]).xyz;
    middle = ((gl_PositionIn[0] + gl_PositionIn[1] + gl_PositionIn[2]) / 3).xyz;
    facing = normalize(cross(edgeS, edgeT));

    int rows = 1 << uLevel;
    for (int row = 0; row <= rows; row++) {
        float t = 1. - float(row) / rows, s = 0., ds = (1. - t) / float(row);
        for (int point = 0; point <= row; point++, s += ds) Throw(s, t);
    }
}

//! count emittedVertices: 180
// The first face looks at the eye from 6 - 1 / sqrt(3) away, and its points stay in its plane.
//! column w starts: 5.42265 5.42265 5.42265
