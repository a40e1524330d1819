// Short decimals, such as 0.25, are nearly all that a shader holds. They are converted here, since
// a call to the page for each would be a third of a compile.
#include "base/number.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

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

static size_t write_decimal(char *out, bool is_negative, uint32_t digits, int places) {
    char backwards[HH_NUMBER_SIZE];
    size_t length = 0;
    for (; digits || places >= 0; digits /= 10) {
        backwards[length++] = (char)('0' + digits % 10);
        if (--places == 0) backwards[length++] = '.';
    }
    if (is_negative) backwards[length++] = '-';
    for (size_t i = 0; i < length; i++) out[i] = backwards[length - 1 - i];
    return length;
}

// At most one decimal of up to six digits reads back as a given float.
size_t hh_write_number(char out[HH_NUMBER_SIZE], double value) {
    double size = fabs(value), scale = 1;
    bool needs_no_exponent = size >= 1e-4 || size == 0;
    for (int places = 0; needs_no_exponent && size * scale < 999999; places++, scale *= 10) {
        double digits = rint(size * scale);
        if ((float)(digits / scale) == (float)size)
            return write_decimal(out, value < 0, (uint32_t)digits, places);
    }
    return hh_write_any_number(out, value);
}
