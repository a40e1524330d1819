#version 330 core
// Every way of choosing a level, on every shape. The executor must filter as the GPU does.
#pragma hedgehog mesh icosahedron
layout(triangles) in;
layout(triangle_strip, max_vertices = 3) out;
uniform sampler2D uFlat;
uniform sampler2DArray uLayers;
uniform sampler3D uSolid;
uniform samplerCube uSky;
uniform sampler2DRect uRectangle;
in vec3 vNormal[];
out vec4 gLevels;
out vec4 gGradients;
out vec4 gOthers;

void main() {
    for (int i = 0; i < 3; i++) {
        vec3 n = vNormal[i];
        float lod = gl_PrimitiveIDIn * 0.25 - 0.5, step = exp2(gl_PrimitiveIDIn % 6 - 7);
        gLevels = vec4(textureLod(uFlat, n.xy, lod + 2).r, textureLod(uSolid, n, lod).b,
                       textureLod(uLayers, vec3(n.xy, i), lod).g, textureLod(uSky, n + 0.1, lod / 2).r);
        gGradients = vec4(textureGrad(uFlat, n.xy, vec2(4 * step, 0), vec2(0, step)).r,
                          textureGrad(uSolid, n, vec3(0), vec3(0, 0, step)).b,
                          textureGrad(uSky, vec3(n.xy, 2), vec3(4 * step, 0, 0), vec3(0)).g,
                          textureGrad(uRectangle, n.xy * 40 + 50, vec2(9, 0), vec2(0)).r);
        // SwiftShader misplaces an offset in the second of two levels, so that level is whole.
        gOthers = vec4(textureLodOffset(uFlat, n.yz, floor(lod), ivec2(3, -2)).r,
                       textureProjLod(uFlat, vec3(n.xy, 2), lod + 2).g,
                       texelFetch(uSolid, ivec3(i, 1, 2), 3).r,
                       texelFetchOffset(uFlat, ivec2(i), 4, ivec2(1, 2)).g);
        gl_Position = gl_in[i].gl_Position;
        EmitVertex();
    }
}

//! tolerance: 0.01
