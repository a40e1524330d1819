#include "scene/digits.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

// A float times any of these is exact in a double, so rounding the product rounds as printf does.
static const double tens[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};

size_t hh_write_float(char out[HH_NUMBER_SIZE], float value) {
    double size = fabsf(value);
    if (value != 0 && !(size >= 1e-4 && size < 1e6)) return hh_write_number(out, value);

    // Six digits, and then more until they read back as the same float, as nine always do.
    int decimals = 0;
    while (decimals < 9 && size * tens[decimals] < 1e5) decimals++;
    double digits = rint(size * tens[decimals]);
    for (int more = 0; more < 3 && (float)(digits / tens[decimals]) != (float)size; more++)
        digits = rint(size * tens[++decimals]);

    uint32_t rest = (uint32_t)digits;
    for (; decimals && rest % 10 == 0; decimals--) rest /= 10;
    char buffer[HH_NUMBER_SIZE], *end = buffer + sizeof buffer, *start = end;
    for (; rest || decimals >= 0; rest /= 10) {
        *--start = (char)('0' + rest % 10);
        if (--decimals == 0) *--start = '.';
    }
    if (value < 0) *--start = '-';
    memcpy(out, start, (size_t)(end - start));
    return (size_t)(end - start);
}
