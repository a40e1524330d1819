// Words and numbers in the text formats. The NUL after a window stops every loop here.
#pragma once

#include "mesh/window.h"

static inline bool hh_is_digit(char c) {
    return (unsigned)(c - '0') < 10;
}

static inline bool hh_ends_line(char c) {
    return c == '\n' || c == '\r' || !c;
}

// The length of a backslash that joins two lines, a byte order mark or a no-break space, or 0.
int hh_odd_blank_length(const char *p);

static inline bool hh_ends_word(const char *p) {
    return (unsigned char)*p <= ' ' || *p == '#' || hh_odd_blank_length(p);
}

// Stays within the line.
static inline const char *hh_skip_blanks(const char *p) {
    for (;;) {
        while (*p == ' ' || *p == '\t') p++;
        int length = *p == '\\' || *p & 0x80 ? hh_odd_blank_length(p) : 0;
        if (!length) return p;
        p += length;
    }
}

const char *hh_skip_odd_space(const char *p);

// Goes on over the ends of lines, and over # comments.
static inline const char *hh_skip_space(const char *p) {
    while (*p && (unsigned char)*p <= ' ') p++;
    return *p == '#' || *p == '\\' || *p & 0x80 ? hh_skip_odd_space(p) : p;
}

static inline const char *hh_skip_word(const char *p) {
    while ((unsigned char)*p > ' ') p++;
    return p;
}

// Stops at the end of the line.
const char *hh_skip_line(const char *p);

// Whether the word at `p` is `lower_case`, in any case.
bool hh_is_word(const char *p, const char *lower_case);

// Reads up to 7 digits, which is all that most files have in a row, and returns how many.
static inline int hh_scan_digits(const char *p, uint32_t *value) {
    uint32_t number = 0;
    int count = 0;
#pragma GCC unroll 7
    for (; count < 7; count++) {
        if (!hh_is_digit(p[count])) break;
        number = number * 10 + (uint32_t)(p[count] - '0');
    }
    *value = number;
    return count;
}

// The whole of hh_scan_number, of which that is the short road.
const char *hh_scan_any_number(const char *p, double *value);

// Reads a whole word as a number and returns its end, or NULL. Takes nan and inf as C libraries
// write them (-1.#IND00 too) and a decimal comma, whatever the locale.
static inline const char *hh_scan_number(const char *start, double *value) {
    static const int64_t powers[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    const char *digits = start + (*start == '-');
    uint32_t whole = 0, fraction = 0;
    const char *p = digits + hh_scan_digits(digits, &whole);
    if (p == digits) return hh_scan_any_number(start, value);
    int decimals = *p == '.' ? hh_scan_digits(++p, &fraction) : 0;
    p += decimals;
    if ((unsigned char)*p > ' ') return hh_scan_any_number(start, value);
    double scale = (double)(powers[decimals] * (1 - 2 * (digits - start)));
    *value = (double)(whole * powers[decimals] + fraction) / scale;
    return p;
}

// Reads the usual face: a space and up to 7 digits, three times. Returns its end, or NULL if the
// text is anything else, which the general reader must then see.
static inline const char *hh_scan_plain_triangle(const char *p, uint32_t indices[3]) {
    for (int i = 0; i < 3; i++) {
        if (*p++ != ' ') return NULL;
        int count = hh_scan_digits(p, &indices[i]);
        if (!count) return NULL;
        p += count;
    }
    p += *p == ' ';
    return *p == '\n' || *p == '\r' ? p : NULL;
}

// Fails with "expected WHAT", and says what stands at `p` instead. If that has yet to arrive, it
// only returns false, and the reader waits.
bool hh_fail_expecting(hh_draft *draft, const char *p, const char *what);
