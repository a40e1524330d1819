#version 420
// A false check makes an array of no elements, which is an error on its line.
#define CHECK(claim) { bool holds[int(claim)]; }
struct Pair { int first; vec2 second; };
const Pair PAIRS[] = Pair[](Pair(1, vec2(2, 3)), Pair(4, vec2(5)));
const mat2x3 WIDE = mat2x3(1, 2, 3, 4, 5, 6);
void main() {
    CHECK(1 + 2 * 3 - 8 / 4 % 3 == 5 && (1 << 2 + 1) == 8 && (6 & 3 | 8 ^ 1) == 11)
    CHECK(010 == 8 && 0xFFu == 255u && 0xFFFFFFFF == -1 && -8 >> 1 == -4 && ~0u >> 31 == 1u)
    CHECK(1 / 2 == 0 && 1 / 2.0 == 0.5 && 1e1f == 10 && .5 == 5.e-1)
    CHECK((true ^^ true) == false && (false ? 1 : true ? 2.5 : 3) == 2.5)
    CHECK(PAIRS.length() == 2 && PAIRS[0].second.yx == vec2(3, 2) && PAIRS[1] != PAIRS[0])
    CHECK(WIDE * vec2(1, 0) == vec3(1, 2, 3) && vec3(1, 0, 0) * WIDE == vec2(1, 4))
    CHECK(mat3(WIDE)[2] == vec3(0, 0, 1) && vec4(mat2(WIDE)) == vec4(1, 2, 4, 5))
    CHECK(transpose(WIDE) * WIDE == mat2(14, 32, 32, 77))
    CHECK(ivec3(vec2(1.9, -1.9), true) == ivec3(1, -1, 1) && float(vec2(7, 8)) == 7)
    CHECK(max(ivec2(1, 5), 2.5) == vec2(2.5, 5) && min(3, 4) / 2 == 1 && pow(2, 3) == 8)
}
