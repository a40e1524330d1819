#include "base/number.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// Reading

// Short decimals, such as 0.25, are nearly all that a shader holds. They are read here, since a
// call to the page for each would be a third of a compile.
// Up to 15 digits and their power of ten are both exact, so one division rounds correctly.
double hh_read_number(const char *chars, size_t length) {
    enum { EXACT_DIGITS = 15 };
    double digits = 0, scale = 0; // The scale starts at the point.
    size_t i = 0;
    for (; i < length && i < EXACT_DIGITS; i++) {
        if (chars[i] >= '0' && chars[i] <= '9')
            digits = digits * 10 + (chars[i] - '0'), scale *= 10;
        else if (chars[i] == '.' && !scale)
            scale = 1;
        else
            break;
    }
    bool has_digits = length > (scale > 0);
    if (i < length || !has_digits) return hh_read_any_number(chars, length);
    return scale ? digits / scale : digits;
}

// Writing

// Each is exact. So is a float times one of the first thirteen, which covers most of a table.
static const double tens[] = {1,    1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                              1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                              1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

enum { LARGEST_POWER = 22, MOST_WHOLE_DIGITS = 20 };

static inline double times_ten_to(double value, int power) {
    for (; power > LARGEST_POWER; power -= LARGEST_POWER) value *= tens[LARGEST_POWER];
    for (; power < -LARGEST_POWER; power += LARGEST_POWER) value /= tens[LARGEST_POWER];
    return power < 0 ? value / tens[-power] : value * tens[power];
}

// To the even one in a tie, as printf does. For a size below 2^51.
static inline uint64_t round_to_whole(double size) {
    return (uint64_t)(int64_t)(size + 0x1p52 - 0x1p52);
}

static inline int count_digits(uint64_t number) {
    int count = 1;
    for (uint64_t next = 10; number >= next && count < MOST_WHOLE_DIGITS; next *= 10) count++;
    return count;
}

// Writes the last `count` digits of a number, and returns what is left of it.
static inline uint64_t write_last_digits(char *out, uint64_t number, int count) {
    while (count--) {
        out[count] = (char)('0' + number % 10);
        number /= 10;
    }
    return number;
}

size_t hh_write_whole(char *out, uint64_t number) {
    int count = count_digits(number);
    write_last_digits(out, number, count);
    return (size_t)count;
}

// Writes `digits` with a point before the last `decimals` of them, and no zeros at the end.
static inline char *write_decimal(char *out, uint64_t digits, int whole_digits, int decimals) {
    char *point = out + whole_digits, *end = point + 1 + decimals;
    write_last_digits(out, write_last_digits(point + 1, digits, decimals), whole_digits);
    *point = '.';
    while (end[-1] == '0') end--;
    return end - 1 == point ? point : end;
}

static char *write_scientific(char *out, uint64_t digits, int decimals) {
    int count = count_digits(digits), exponent = count - 1 - decimals;
    out = write_decimal(out, digits, 1, count - 1);
    *out++ = 'e';
    *out++ = exponent < 0 ? '-' : '+';
    if (abs(exponent) < 10) *out++ = '0';
    return out + hh_write_whole(out, (uint64_t)abs(exponent));
}

// Scaling may be a little off, so a decimal that lies nearly halfway between two floats is not
// trusted, and gets another digit.
static inline bool reads_back(uint64_t digits, int decimals, float expected) {
    const double slack = 1e-14;
    double read = times_ten_to((double)(int64_t)digits, -decimals);
    return (float)(read * (1 - slack)) == expected && (float)(read * (1 + slack)) == expected;
}

// The power of ten of a positive number's first digit.
static inline int magnitude_of(double size) {
    int magnitude = 0;
    while (times_ten_to(size, -magnitude) < 1) magnitude--;
    while (magnitude >= 0 && size >= times_ten_to(10, magnitude)) magnitude++;
    return magnitude;
}

// Six digits, and then more until they read back as the same float, as nine always do.
static char *write_shortest(char *out, double size) {
    int magnitude = magnitude_of(size), count = 6, decimals = count - 1 - magnitude;
    uint64_t digits = round_to_whole(times_ten_to(size, decimals));
    for (; count < 9 && !reads_back(digits, decimals, (float)size); count++)
        digits = round_to_whole(times_ten_to(size, ++decimals));
    magnitude += (double)(int64_t)digits == tens[count];
    if (magnitude < -4 || magnitude >= count) return write_scientific(out, digits, decimals);
    return write_decimal(out, digits, magnitude > 0 ? magnitude + 1 : 1, decimals);
}

size_t hh_write_number(char out[HH_NUMBER_SIZE], double value) {
    double size = fabs(value);
    *out = '-';
    char *start = out + (value < 0);
    if (!isfinite(value)) {
        memcpy(start, isnan(value) ? "nan" : "inf", sizeof "inf");
        return (size_t)(start - out) + strlen("inf");
    }
    if (size < 0x1p53 && size == (double)(int64_t)size)
        return (size_t)(start - out) + hh_write_whole(start, (uint64_t)(int64_t)size);
    return (size_t)(write_shortest(start, size) - out);
}

size_t hh_write_rounded(char out[HH_NUMBER_SIZE], double value, int decimals) {
    double size = fabs(value), scaled = times_ten_to(size, decimals);
    for (; scaled > 1e15; decimals--) scaled /= 10;
    uint64_t digits = round_to_whole(scaled);
    if (!digits) return hh_write_whole(out, 0);
    *out = '-';
    char *start = out + (value < 0);
    if (decimals < 0 || decimals > MOST_WHOLE_DIGITS)
        return (size_t)(write_scientific(start, digits, decimals) - out);
    int whole_digits = size < 9 ? 1 : count_digits(digits) - decimals;
    return (size_t)(write_decimal(start, digits, whole_digits, decimals) - out);
}
