#version 120
// The EXT dialect's offsets read the same texels as core GLSL's.
#extension GL_EXT_gpu_shader4 : enable
#pragma hedgehog mesh triangle
#pragma hedgehog camera none
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform sampler2D uPicture;
varying out float gFaults, gShows;

float differ(vec4 a, vec4 b) { return step(0.02, distance(a, b)); }

void main() {
    const ivec2 BY = ivec2(5, -3);
    ivec2 size = textureSize2D(uPicture, 0);
    for (int i = 8; i < size.x - 8; i++) {
        ivec2 texel = ivec2(i, size.y / 3);
        vec2 at = (vec2(texel) + 0.5) / vec2(size);
        vec4 wanted = texelFetch(uPicture, texel + BY, 0);
        if (i == 8) gFaults = gShows = 0.0;
        gFaults += differ(wanted, texture2DOffset(uPicture, at, BY));
        gFaults += differ(wanted, texture2DProjLodOffset(uPicture, vec3(2 * at, 2), 0.0, BY));
        gFaults += differ(wanted, texelFetch2DOffset(uPicture, texel, 0, BY));
        gShows = max(gShows, differ(wanted, texture2D(uPicture, at)));
    }
    for (int i = 0; i < 3; i++) {
        gl_Position = gl_PositionIn[i];
        EmitVertex();
    }
}

//! column gFaults: 0 0 0
//! column gShows: 1 1 1
