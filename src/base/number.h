// Decimal text to numbers and back.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { HH_NUMBER_SIZE = 32 };

// Returns NaN unless all `length` characters form one decimal number, such as -1, .5 or 2.e-3.
double hh_read_number(const char *chars, size_t length);

// The same, for what is not a short decimal. Natively number_libc.c asks the C library. On the web
// the page supplies it, since a browser has it already and an embed's download is small.
double hh_read_any_number(const char *chars, size_t length);

// All that we write of numbers is spelt by these, alike in both builds and in every locale, and
// many times faster than by printf. Each returns the length, and adds no NUL.

// A whole number below 2^53 in full, and any other with the fewest digits, up to nine, that read
// back as the same float, laid out as %g would. Writes nan, inf and -inf so.
size_t hh_write_number(char out[HH_NUMBER_SIZE], double value);

// A finite number to so many decimals, less its last zeros, and to 15 digits at most.
size_t hh_write_rounded(char out[HH_NUMBER_SIZE], double value, int decimals);

// Writes 20 digits at most.
size_t hh_write_whole(char *out, uint64_t number);
