// Decimal text to numbers and back.
#pragma once

#include <stddef.h>

enum { HH_NUMBER_SIZE = 32 };

// Returns NaN unless all `length` characters form one decimal number, such as -1, .5 or 2.e-3.
double hh_read_number(const char *chars, size_t length);

// Writes a whole number below 2^53 in full, and any other with the fewest digits that read back
// as the same float. Writes nan, inf and -inf so. Returns the length; adds no NUL.
size_t hh_write_number(char out[HH_NUMBER_SIZE], double value);

// The same two, for what is not a short decimal. Natively number_libc.c asks the C library. On the
// web the page supplies them, since a browser has them already and an embed's download is small.
double hh_read_any_number(const char *chars, size_t length);
size_t hh_write_any_number(char out[HH_NUMBER_SIZE], double value);
