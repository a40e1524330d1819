#include "base/number.h"

#include "base/arena.h"

#include <math.h>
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
