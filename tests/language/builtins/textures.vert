#version 420
uniform vec4 v;
out vec4 sum;
#define READ(s, P, G) \
    sum += vec4(texture(s, P(v)) + textureLod(s, P(v), 1.) + textureGrad(s, P(v), G(v), G(v)));
#define SHIFT(s, P, G, I) READ(s, P, G) \
    sum += vec4(textureOffset(s, P(v), I(1)) + textureLodOffset(s, P(v), 1., I(1)) + \
                textureGradOffset(s, P(v), G(v), G(v), I(1)));
#define PROJECT(s, P, G, I) \
    sum += vec4(textureProj(s, P(v)) + textureProjLod(s, P(v), 1.) + textureProjGrad(s, P(v), G(v), G(v)) + \
                textureProjOffset(s, P(v), I(1)) + textureProjLodOffset(s, P(v), 1., I(1)) + \
                textureProjGradOffset(s, P(v), G(v), G(v), I(1)));
#define FETCH(s, P, I) sum += texelFetch(s, P(v), 0) + texelFetchOffset(s, P(v), 0, I(1)) + P(textureSize(s, 0)).x;
uniform sampler2D flat2;
uniform sampler3D solid;
uniform samplerCube cube;
uniform sampler2DArray layers;
uniform sampler1D line;
uniform sampler1DArray lines;
uniform isampler2D integers;
uniform sampler2DShadow shadow;
uniform samplerCubeShadow cubeShadow;
uniform sampler1DShadow lineShadow;
void main() {
    SHIFT(flat2, vec2, vec2, ivec2) PROJECT(flat2, vec3, vec2, ivec2) FETCH(flat2, ivec2, ivec2)
    SHIFT(solid, vec3, vec3, ivec3) PROJECT(solid, vec4, vec3, ivec3) FETCH(solid, ivec3, ivec3)
    READ(cube, vec3, vec3)
    SHIFT(layers, vec3, vec2, ivec2) FETCH(layers, ivec3, ivec2)
    SHIFT(line, float, float, int) PROJECT(line, vec2, float, int) FETCH(line, int, int)
    SHIFT(lines, vec2, float, int) FETCH(lines, ivec2, int)
    SHIFT(integers, vec2, vec2, ivec2) PROJECT(integers, vec4, vec2, ivec2)
    FETCH(integers, ivec2, ivec2)
    SHIFT(shadow, vec3, vec2, ivec2) PROJECT(shadow, vec4, vec2, ivec2)
    READ(cubeShadow, vec4, vec3)
    SHIFT(lineShadow, vec3, float, int)
    gl_Position = sum + textureGather(flat2, v.xy);
}
