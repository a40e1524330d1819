#version 330 core
// Each shape of sampler has a built-in picture, which the executor filters as the GPU does.
#pragma hedgehog mesh icosahedron
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform sampler1D uRamp;
uniform sampler2D uFlat;
uniform sampler2DRect uRectangle;
uniform sampler2DArray uLayers;
uniform sampler3D uSolid;
uniform samplerCube uSky;
in vec3 vNormal[];
out vec3 gColor;
out vec4 gFlats;
out vec3 gFetched;

void main() {
    for (int i = 0; i < 3; i++) {
        vec3 n = vNormal[i];
        gColor = (texture(uSolid, n).rgb + texture(uSky, n).rgb) / 2;
        gFlats = vec4(texture(uRamp, n.x).r, textureProj(uFlat, vec3(n.xy, 2)).g,
                      texture(uRectangle, n.xy * 40 + 50).r, texture(uLayers, vec3(n.xy, i)).b);
        gFetched = vec3(texelFetch(uSolid, ivec3(i, 7, 20), 0).b,
                        textureOffset(uFlat, n.yz, ivec2(3, -2)).r,
                        textureGrad(uFlat, n.zx, vec2(0), vec2(0)).g);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! tolerance: 0.01
