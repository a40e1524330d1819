// Texture functions. core.glsl explains the notation. A generic sampler sets the other types:
//
//   sampler        any that can be filtered      genType, genIType     its coordinates
//   offsetSampler  the same, less cubes          genTypeM, genITypeM   a gradient, an offset
//   projSampler    the same, less arrays         size                  what textureSize gives
//   fetchSampler   texelFetch takes a level      texel                 vec4, or a shadow's float
//   lodSampler     it has levels                 plainSampler          the one that stands in
//   rectSampler    it has no levels
//
// WebGL2 has sampler2D, sampler3D, samplerCube and sampler2DArray with RGBA8 texels, and any other
// sampler is one of those in disguise. A function made for such a sampler is emulated, and ignores
// levels and gradients. generics.c turns an integer sampler into its float twin.

// The executor's filtering: linear, with no mipmaps. Coordinates repeat.

internal ivec3 texels(lodSampler s);
internal vec4 texelAt(lodSampler s, ivec3 p);

internal vec4 bilinear(lodSampler s, vec2 p, float layer) {
    vec2 n = vec2(texels(s));
    p = p * n - .5;
    ivec3 a = ivec3(mod(floor(p) + .5, n), layer), b = ivec3(mod(floor(p) + 1.5, n), layer);
    p = fract(p);
    return mix(mix(texelAt(s, a), texelAt(s, ivec3(b.x, a.yz)), p.x),
               mix(texelAt(s, ivec3(a.x, b.yz)), texelAt(s, b), p.x), p.y);
}

// Reads any sampler at coordinates that are padded with zeros.
internal vec4 lookUp(sampler2D s, vec4 p) { return bilinear(s, p.xy, 0.); }
internal vec4 lookUp(sampler2DArray s, vec4 p) {
    return bilinear(s, p.xy, clamp(floor(p.z + .5), 0., float(texels(s).z - 1)));
}
internal vec4 lookUp(sampler3D s, vec4 p) {
    float n = float(texels(s).z), z = p.z * n - .5;
    return mix(bilinear(s, p.xy, mod(floor(z) + .5, n)), bilinear(s, p.xy, mod(floor(z) + 1.5, n)),
               fract(z));
}

// A cube is filtered across its seams, as WebGL2 does. Each of the four texels is found by its
// direction, so one that lies past the face's edge comes from the next face.
internal vec3 majorAxis(vec3 p) {
    p = abs(p);
    return p.z >= max(p.x, p.y) ? vec3(0, 0, 1) : p.y >= p.x ? vec3(0, 1, 0) : vec3(1, 0, 0);
}
internal vec4 texelToward(samplerCube s, vec3 p, float n) {
    vec3 a = majorAxis(p);
    float z = dot(p, a), b = sign(z);
    vec2 st = a.x * vec2(-p.z * b, -p.y) + a.y * vec2(p.x, p.z * b) + a.z * vec2(p.x * b, -p.y);
    st = min((st / abs(z) * .5 + .5) * n, n - 1.);
    return texelAt(s, ivec3(st, a.y * 2. + a.z * 4. + float(z < 0.)));
}
internal vec4 lookUp(samplerCube s, vec4 direction) {
    float n = float(texels(s).x);
    vec3 p = direction.xyz, a = majorAxis(p), x = a.yzx * 2. / n, y = a.zxy * 2. / n;
    p /= abs(dot(p, a));
    vec3 part = fract((p * .5 + .5) * n - .5) * (1. - a);
    p -= part * 2. / n;
    return mix(mix(texelToward(s, p, n), texelToward(s, p + x, n), dot(part, a.yzx)),
               mix(texelToward(s, p + y, n), texelToward(s, p + x + y, n), dot(part, a.yzx)),
               dot(part, a.zxy));
}

// An offset in texels, as a step in coordinates.
internal vec4 texelStep(lodSampler s, genITypeM offset) {
    return widen(offset) / max(widen(textureSize(s, 0)), 1.);
}

internal vec4 projected(vec2 p) { return widen(p / p.y); }
internal vec4 projected(vec3 p) { return widen(p / p.z); }
internal vec4 projected(vec4 p) { return p / p.w; }

// Sizes and fetches

size textureSize(sampler2D s, int lod) { return size(texels(s)); }
size textureSize(sampler3D s, int lod) { return size(texels(s)); }
size textureSize(samplerCube s, int lod) { return size(texels(s)); }
size textureSize(sampler2DArray s, int lod) { return size(texels(s)); }

vec4 texelFetch(sampler2D s, ivec2 p, int lod) { return texelAt(s, ivec3(p, 0)); }
vec4 texelFetch(sampler3D s, ivec3 p, int lod) { return texelAt(s, p); }
vec4 texelFetch(sampler2DArray s, ivec3 p, int lod) { return texelAt(s, p); }
vec4 texelFetchOffset(fetchSampler s, genIType p, int lod, genITypeM offset) {
    return texelFetch(s, p + genIType(widen(offset)), lod);
}

// Filtered reads

texel texture(sampler s, genType p) { return lookUp(s, widen(p)); }
fragment texel texture(sampler s, genType p, float bias) { return texture(s, p); }
texel textureLod(sampler s, genType p, float lod) { return texture(s, p); }
texel textureGrad(sampler s, genType p, genTypeM x, genTypeM y) { return texture(s, p); }

texel textureOffset(offsetSampler s, genType p, genITypeM offset) {
    return lookUp(s, widen(p) + texelStep(s, offset));
}
fragment texel textureOffset(offsetSampler s, genType p, genITypeM offset, float bias) {
    return textureOffset(s, p, offset);
}
texel textureLodOffset(offsetSampler s, genType p, float lod, genITypeM offset) {
    return textureOffset(s, p, offset);
}
texel textureGradOffset(offsetSampler s, genType p, genTypeM x, genTypeM y, genITypeM offset) {
    return textureOffset(s, p, offset);
}

// A projType has one component more than the sampler's coordinates, or four.

texel textureProj(projSampler s, projType p) { return lookUp(s, projected(p)); }
fragment texel textureProj(projSampler s, projType p, float bias) { return textureProj(s, p); }
texel textureProjLod(projSampler s, projType p, float lod) { return textureProj(s, p); }
texel textureProjGrad(projSampler s, projType p, genTypeM x, genTypeM y) {
    return textureProj(s, p);
}

texel textureProjOffset(projSampler s, projType p, genITypeM offset) {
    return lookUp(s, projected(p) + texelStep(s, offset));
}
fragment texel textureProjOffset(projSampler s, projType p, genITypeM offset, float bias) {
    return textureProjOffset(s, p, offset);
}
texel textureProjLodOffset(projSampler s, projType p, float lod, genITypeM offset) {
    return textureProjOffset(s, p, offset);
}
texel textureProjGradOffset(projSampler s, projType p, genTypeM x, genTypeM y, genITypeM offset) {
    return textureProjOffset(s, p, offset);
}
