#include "export/digits.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// A float times any of these is exact in a double, so rounding the product rounds as printf does.
static const double tens[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};

// Writes `digits` with a point before the last `decimals` of them, and no zeros at the end.
static size_t write_decimal(char *out, bool is_negative, uint32_t digits, int decimals) {
    for (; decimals && digits % 10 == 0; decimals--) digits /= 10;
    char buffer[HH_NUMBER_SIZE], *end = buffer + sizeof buffer, *start = end;
    for (; digits || decimals >= 0; digits /= 10) {
        *--start = (char)('0' + digits % 10);
        if (--decimals == 0) *--start = '.';
    }
    if (is_negative) *--start = '-';
    memcpy(out, start, (size_t)(end - start));
    return (size_t)(end - start);
}

// For a value below 1e-4, which gets an exponent. Scaling it up is not exact, so one that lands too
// near a tie to call is left to the C library.
static size_t write_small(char *out, float value) {
    const double slack = 1e-14;
    double size = fabsf(value), scale = 1e10;
    int exponent = 5;
    for (; size * scale < 1e5; exponent++) scale *= 10;
    for (int decimals = 5;; decimals++, scale *= 10) {
        double scaled = size * scale, digits = rint(scaled), read = digits / scale;
        float least = (float)(read * (1 - slack)), most = (float)(read * (1 + slack));
        if (least != most || fabs(scaled - digits) > 0.5 - scaled * slack ||
            digits == tens[decimals + 1])
            return hh_write_number(out, value);
        if (least != (float)size) continue;
        char *end = out + write_decimal(out, value < 0, (uint32_t)digits, decimals);
        const char suffix[] = {'e', '-', (char)('0' + exponent / 10), (char)('0' + exponent % 10)};
        memcpy(end, suffix, sizeof suffix);
        return (size_t)(end - out) + sizeof suffix;
    }
}

size_t hh_write_float(char out[HH_NUMBER_SIZE], float value) {
    double size = fabsf(value);
    if (!(size < 1e6)) return hh_write_number(out, value);
    if (size > 0 && size < 1e-4) return write_small(out, value);

    // Six digits, and then more until they read back as the same float, as nine always do.
    int decimals = 0;
    while (decimals < 9 && size * tens[decimals] < 1e5) decimals++;
    double digits = rint(size * tens[decimals]);
    for (int more = 0; more < 3 && (float)(digits / tens[decimals]) != (float)size; more++)
        digits = rint(size * tens[++decimals]);
    return write_decimal(out, value < 0, (uint32_t)digits, decimals);
}
