// The evaluation shader stands where a vertex shader would. Its vertex is a point of a pattern, and
// its other inputs are in its patch's row: see src/pipeline/patch_rows.h.
uniform usampler2D hh_patches;
// The first row of this draw, and how many each instance of the mesh takes.
uniform ivec2 hh_rows;
int hh_row_start;

uvec4 hh_row_texel(int nth) {
    int at = hh_row_start + nth;
    return texelFetch(hh_patches, ivec2(at & 4095, at >> 12), 0);
}

float hh_fraction(float level) {
    return uintBitsToFloat(hh_row_texel(int(level) >> 2)[int(level) & 3]);
}

// Finds the row, and returns gl_TessCoord.
vec3 hh_start_point(vec4 point, vec4 of, int instance) {
    hh_row_start = (hh_rows.x + instance * hh_rows.y + int(of.z)) * HH_ROW_TEXELS;
    if (HH_SLIDES) point.xy += trunc(point.zw * vec2(hh_fraction(of.x), hh_fraction(of.y)));
    point.xy /= 65536.0;
    return vec3(point.xy, HH_IS_TRIANGLE ? 1.0 - point.x - point.y : 0.0);
}
