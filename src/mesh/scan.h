// Words and numbers in the text formats. The NUL after a file stops every loop here.
#pragma once

#include "mesh/draft.h"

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

// Reads a whole word as a number and returns its end, or NULL. Takes nan and inf as C libraries
// write them (-1.#IND00 too) and a decimal comma, whatever the locale.
const char *hh_scan_number(const char *p, double *value);

// Reads the usual face: a space and up to nine digits, three times. Returns its end, or NULL if the
// text is anything else, which the general reader must then see.
static inline const char *hh_scan_plain_triangle(const char *p, uint32_t indices[3]) {
    for (int i = 0; i < 3; i++) {
        if (*p != ' ' || !hh_is_digit(p[1])) return NULL;
        const char *start = ++p;
        uint32_t index = 0;
        for (; hh_is_digit(*p); p++) index = index * 10 + (uint32_t)(*p - '0');
        if (p - start > 9) return NULL;
        indices[i] = index;
    }
    p += *p == ' ';
    return *p == '\n' || *p == '\r' ? p : NULL;
}

// Fails with "expected WHAT", and says what stands at `p` instead.
bool hh_fail_expecting(hh_draft *draft, const char *p, const char *what);
