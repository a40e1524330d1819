#version 330 core
// A false check makes an array of no elements, which is an error on its line.
#define CHECK(claim) { bool holds[int(claim)]; }
#define TWO 2
#define SQUARE(x) ((x) * (x))
#define ALIAS SQUARE
#define JOIN(a, b) a ## b
#define JOIN_EXPANDED(a, b) JOIN(a, b)
#define FIRST(a, b) a
#define NOTHING()
#define SPACED (TWO + 1)
const int self = 5, x2 = 7, xTWO = 8, SQUARE = 9;
#define self (self + 1)
void main() {
    CHECK(SQUARE(SQUARE(TWO)) == 16)
    CHECK(ALIAS(3) == 9)
    CHECK(SQUARE == 9 && SPACED == 3)
    CHECK(JOIN(x, TWO) == 8 && JOIN_EXPANDED(x, TWO) == 7)
    CHECK(JOIN(, 4) == 4 && JOIN(4, ) == 4 && JOIN(1, 2) == 12)
    CHECK(FIRST(ivec2(3, 4), ignored).y == 4 NOTHING())
    CHECK(self == 6 && FIRST(self, 0) == 6)
    CHECK(SQUARE(
        3) == 9)
    CHECK(__LINE__ == 24 && __VERSION__ == 330 && __FILE__ == 0)
#line 100
    CHECK(__LINE__ == 100)
#undef TWO
#define TWO \
    3
    CHECK(TWO == 3)
}
