#version 450
// A false check makes an array of no elements, which is an error on its line.
#define CHECK(claim) { bool holds[int(claim)]; }
uniform vec4 v;
uniform ivec2 i;
uniform uint u;
void main() {
    CHECK(fma(2., 3., 4.) == 10 && ldexp(3., 4) == 48)
    CHECK(mix(ivec2(1, 2), ivec2(7, 8), bvec2(false, true)) == ivec2(1, 8))
    CHECK(mix(bvec2(true), bvec2(false), bvec2(false, true)) == bvec2(true, false))
    CHECK(bitCount(ivec3(0, 7, -1)) == ivec3(0, 3, 32))
    CHECK(findLSB(uvec3(0, 12, 0x80000000u)) == ivec3(-1, 2, 31))
    CHECK(findMSB(ivec4(0, -1, 12, -8)) == ivec4(-1, -1, 3, 2) && findMSB(~0u) == 31)
    CHECK(bitfieldExtract(0xF0u, 4, 4) == 15u && bitfieldExtract(0xF0, 4, 4) == -1)
    CHECK(bitfieldExtract(5, 0, 32) == 5 && bitfieldExtract(5, 1, 0) == 0)
    CHECK(bitfieldInsert(0xFFF, 1, 4, 4) == 0xF1F && bitfieldReverse(6u) == 0x60000000u)
    CHECK(packUnorm4x8(vec4(0, 1, 2, .2)) == 0x33FFFF00u)
    CHECK(unpackUnorm4x8(0xFF00FF00u) == vec4(0, 1, 0, 1))
    CHECK(packSnorm4x8(vec4(-1, 1, 0, -2)) == 0x81007F81u)
    CHECK(unpackSnorm4x8(0x80007F81u) == vec4(-1, 1, 0, -1))
    CHECK(packUnorm2x16(vec2(1, 0)) == 0xFFFFu && unpackUnorm2x16(0xFFFF0000u) == vec2(0, 1))
    CHECK(packSnorm2x16(vec2(-1, 1)) == 0x7FFF8001u && unpackSnorm2x16(0x7FFF8001u) == vec2(-1, 1))
    CHECK(packHalf2x16(vec2(1, -2.5)) == 0xC1003C00u && unpackHalf2x16(0xC1003C00u) == vec2(1, -2.5))
    CHECK(packHalf2x16(vec2(exp2(-24.), 1e6)) == 0x7C000001u)
    CHECK(unpackHalf2x16(0x7C000001u).x == exp2(-24.) && isinf(unpackHalf2x16(0x7C000001u).y))

    // The same with values that only the GPU knows, so that each body is printed.
    ivec4 exponent;
    gl_Position = fma(v, frexp(v, exponent), ldexp(v, exponent)) + findMSB(u);
    gl_Position += noise1(v);     //! warning: 'noise1' gives zero
    gl_Position.xy += noise2(v);  //! warning: 'noise2' gives zero
    gl_Position.xyz += noise3(v); //! warning: 'noise3' gives zero
    gl_Position += noise4(v.x);   //! warning: 'noise4' gives zero
    gl_Position.xy += mix(bitCount(i) + findLSB(i), findMSB(i), bvec2(v)) + bitfieldReverse(i);
    gl_Position.xy += bitfieldInsert(i, bitfieldExtract(i, 1, 2), 3, 4) + bitfieldExtract(u, 1, 2);
    gl_Position += unpackUnorm4x8(packUnorm4x8(v)) + unpackSnorm4x8(packSnorm4x8(v));
    gl_Position.xy += unpackUnorm2x16(packUnorm2x16(v.xy)) + unpackSnorm2x16(packSnorm2x16(v.xy));
    gl_Position.xy += unpackHalf2x16(packHalf2x16(v.xy));
}
