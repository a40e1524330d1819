// Texture functions. core.glsl explains the notation. A generic sampler sets the other types:
//
//   sampler        any that can be filtered      genType, genIType     its coordinates
//   offsetSampler  the same, less cubes          genTypeM, genITypeM   a gradient, an offset
//   projSampler    the same, less arrays         size                  what textureSize gives
//   fetchSampler   texelFetch takes a level      texel                 vec4, or a shadow's float
//   lodSampler     it has levels                 plainSampler          the one that stands in
//   rectSampler    it has no levels              webSampler            WebGL2 has it
//
// WebGL2 has sampler2D, sampler3D, samplerCube and sampler2DArray with RGBA8 texels, and any other
// sampler is one of those in disguise. A function made for such a sampler is emulated, and
// reads level 0 unless it is given a level or gradients. generics.c turns an integer sampler into its float twin.

// The executor's filtering: linear, within a level and between levels. Coordinates repeat.

// The size, and a target's hh_target_format: 3 and 4 are not filtered.
internal ivec4 texels(lodSampler s, int lod);
internal vec4 texelAt(lodSampler s, ivec4 pAndLod);

internal vec4 bilinear(lodSampler s, vec2 p, float layer, int lod) {
    ivec4 facts = texels(s, lod);
    vec2 n = vec2(facts);
    p = p * n - .5;
    if (facts.w > 0) p = clamp(facts.w > 2 ? floor(p + .5) : p, vec2(0), n - 1.);
    ivec4 a = ivec4(mod(floor(p) + .5, n), layer, lod), b = ivec4(mod(floor(p) + 1.5, n), a.zw);
    p = fract(p);
    return mix(mix(texelAt(s, a), texelAt(s, ivec4(b.x, a.yzw)), p.x),
               mix(texelAt(s, ivec4(a.x, b.yzw)), texelAt(s, b), p.x), p.y);
}

// Reads one level of any sampler, at coordinates that are padded with zeros.
internal vec4 lookUp(sampler2D s, vec4 p, int lod) { return bilinear(s, p.xy, 0., lod); }
internal vec4 lookUp(sampler2DArray s, vec4 p, int lod) {
    return bilinear(s, p.xy, clamp(floor(p.z + .5), 0., float(texels(s, 0).z - 1)), lod);
}
internal vec4 lookUp(sampler3D s, vec4 p, int lod) {
    float n = float(texels(s, lod).z), z = p.z * n - .5;
    return mix(bilinear(s, p.xy, mod(floor(z) + .5, n), lod),
               bilinear(s, p.xy, mod(floor(z) + 1.5, n), lod), fract(z));
}

// A cube is filtered across its seams, as WebGL2 does. Each of the four texels is found by its
// direction, so one that lies past the face's edge comes from the next face.
internal vec3 majorAxis(vec3 p) {
    p = abs(p);
    return p.z >= max(p.x, p.y) ? vec3(0, 0, 1) : p.y >= p.x ? vec3(0, 1, 0) : vec3(1, 0, 0);
}
internal vec4 texelToward(samplerCube s, vec3 p, float n, int lod) {
    vec3 a = majorAxis(p);
    float z = dot(p, a), b = sign(z);
    vec2 st = a.x * vec2(-p.z * b, -p.y) + a.y * vec2(p.x, p.z * b) + a.z * vec2(p.x * b, -p.y);
    st = min((st / abs(z) * .5 + .5) * n, n - 1.);
    return texelAt(s, ivec4(st, a.y * 2. + a.z * 4. + float(z < 0.), lod));
}
internal vec4 lookUp(samplerCube s, vec4 direction, int lod) {
    float n = float(texels(s, lod).x);
    vec3 p = direction.xyz, a = majorAxis(p), x = a.yzx * 2. / n, y = a.zxy * 2. / n;
    if (texels(s, lod).w > 2) return texelToward(s, p, n, lod);
    p /= abs(dot(p, a));
    vec3 part = fract((p * .5 + .5) * n - .5) * (1. - a);
    p -= part * 2. / n;
    float across = dot(part, a.yzx);
    return mix(mix(texelToward(s, p, n, lod), texelToward(s, p + x, n, lod), across),
               mix(texelToward(s, p + y, n, lod), texelToward(s, p + x + y, n, lod), across),
               dot(part, a.zxy));
}

// How many texels a coordinate of 1 spans at a level, along each axis that is filtered.
internal vec4 extent(lodSampler s, int lod) { return widen(genTypeM(widen(textureSize(s, lod)))); }

// An offset in texels, as a step in coordinates.
internal vec4 texelStep(sampler s, vec4 offset, int lod) {
    return offset / max(extent(s, lod), 1.);
}

internal texel trilinear(sampler s, vec4 p, float lod, vec4 offset) {
    vec4 n = extent(s, 0);
    lod = clamp(lod, 0., floor(log2(max(max(n.x, n.y), n.z) + .5)));
    int level = int(lod);
    texel finer = lookUp(s, p + texelStep(s, offset, level), level);
    if (lod == float(level)) return finer;
    return mix(finer, lookUp(s, p + texelStep(s, offset, level + 1), level + 1), fract(lod));
}

// The level at which the longer gradient spans one texel.
internal float levelFor(vec4 x, vec4 y) { return .5 * log2(max(max(dot(x, x), dot(y, y)), 1.)); }
internal float gradientLevel(offsetSampler s, vec4 p, vec4 x, vec4 y) {
    return levelFor(x * extent(s, 0), y * extent(s, 0));
}
// A cube's gradients count as they fall on its face.
internal float gradientLevel(sampler s, vec4 p, vec4 x, vec4 y) {
    vec4 a = widen(majorAxis(p.xyz)), onFace = widen(p.xyz) / dot(p, a);
    float scale = .5 * extent(s, 0).x / dot(p, a);
    return levelFor((x - onFace * dot(x, a)) * scale, (y - onFace * dot(y, a)) * scale);
}

internal vec4 projected(vec2 p) { return widen(p / p.y); }
internal vec4 projected(vec3 p) { return widen(p / p.z); }
internal vec4 projected(vec4 p) { return p / p.w; }

// Sizes and fetches

size textureSize(sampler2D s, int lod) { return size(texels(s, lod)); }
size textureSize(sampler3D s, int lod) { return size(texels(s, lod)); }
size textureSize(samplerCube s, int lod) { return size(texels(s, lod)); }
size textureSize(sampler2DArray s, int lod) { return size(texels(s, lod)); }

vec4 texelFetch(sampler2D s, ivec2 p, int lod) { return texelAt(s, ivec4(p, 0, lod)); }
vec4 texelFetch(sampler3D s, ivec3 p, int lod) { return texelAt(s, ivec4(p, lod)); }
vec4 texelFetch(sampler2DArray s, ivec3 p, int lod) { return texelAt(s, ivec4(p, lod)); }
vec4 texelFetchOffset(fetchSampler s, genIType p, int lod, genITypeM offset) {
    return texelFetch(s, p + genIType(widen(offset)), lod);
}

// Filtered reads

// Only a fragment has derivatives to choose a level by.
// A direction's length must not change the level, as it would where a quad's directions lie far apart.
internal fragment vec4 filtered(samplerCube s, vec3 p, float bias) {
    p /= max(length(p), 1e-30);
    return textureGrad(s, p, slopeX(p, 0.) * exp2(bias), slopeY(p, 0.) * exp2(bias));
}
internal fragment vec4 filtered(webSampler s, genType p, float bias) {
    return textureGrad(s, p, genTypeM(slopeX(p, 0.)) * exp2(bias), genTypeM(slopeY(p, 0.)) * exp2(bias));
}
internal texel filtered(sampler s, genType p, float bias) { return lookUp(s, widen(p), 0); }

texel texture(sampler s, genType p) { return filtered(s, p, 0.); }
fragment texel texture(sampler s, genType p, float bias) { return filtered(s, p, bias); }
texel textureLod(sampler s, genType p, float lod) { return trilinear(s, widen(p), lod, vec4(0)); }
texel textureGrad(sampler s, genType p, genTypeM x, genTypeM y) {
    return textureLod(s, p, gradientLevel(s, widen(p), widen(x), widen(y)));
}

texel textureOffset(offsetSampler s, genType p, genITypeM offset) {
    return lookUp(s, widen(p) + texelStep(s, widen(offset), 0), 0);
}
fragment texel textureOffset(offsetSampler s, genType p, genITypeM offset, float bias) {
    return textureOffset(s, p, offset);
}
texel textureLodOffset(offsetSampler s, genType p, float lod, genITypeM offset) {
    return trilinear(s, widen(p), lod, widen(offset));
}
texel textureGradOffset(offsetSampler s, genType p, genTypeM x, genTypeM y, genITypeM offset) {
    return textureLodOffset(s, p, gradientLevel(s, widen(p), widen(x), widen(y)), offset);
}

// A projType has one component more than the sampler's coordinates, or four.

texel textureProj(projSampler s, projType p) { return texture(s, genType(projected(p))); }
fragment texel textureProj(projSampler s, projType p, float bias) { return textureProj(s, p); }
texel textureProjLod(projSampler s, projType p, float lod) {
    return textureLod(s, genType(projected(p)), lod);
}
texel textureProjGrad(projSampler s, projType p, genTypeM x, genTypeM y) {
    return textureGrad(s, genType(projected(p)), x, y);
}

texel textureProjOffset(projSampler s, projType p, genITypeM offset) {
    return textureOffset(s, genType(projected(p)), offset);
}
fragment texel textureProjOffset(projSampler s, projType p, genITypeM offset, float bias) {
    return textureProjOffset(s, p, offset);
}
texel textureProjLodOffset(projSampler s, projType p, float lod, genITypeM offset) {
    return textureLodOffset(s, genType(projected(p)), lod, offset);
}
texel textureProjGradOffset(projSampler s, projType p, genTypeM x, genTypeM y, genITypeM offset) {
    return textureGradOffset(s, genType(projected(p)), x, y, offset);
}
