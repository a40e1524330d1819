#include "base/number.h"

#include "base/arena.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

double hh_read_any_number(const char *chars, size_t length) {
    hh_arena scratch = {0};
    char *end, *copy = hh_copy_string(&scratch, chars, length);
    double value = strtod(copy, &end);
    // strtod also takes spaces, hexadecimal and words such as "infinity".
    if (!length || *end || strspn(copy, "0123456789+-.eE") != length) value = NAN;
    hh_arena_free(&scratch);
    return value;
}

size_t hh_write_any_number(char out[HH_NUMBER_SIZE], double value) {
    if (isnan(value)) return (size_t)snprintf(out, HH_NUMBER_SIZE, "nan");
    if (fabs(value) < 0x1p53 && value == floor(value))
        return (size_t)snprintf(out, HH_NUMBER_SIZE, "%lld", (long long)value);
    for (int digits = 6;; digits++) {
        int length = snprintf(out, HH_NUMBER_SIZE, "%.*g", digits, value);
        if (digits == 9 || strtof(out, NULL) == (float)value) return (size_t)length;
    }
}
