#include "mesh/scan.h"

#include <math.h>

static bool starts_with(const char *p, const char *lower_case) {
    for (; *lower_case; p++, lower_case++)
        if (*p != *lower_case && (*p < 'A' || *p > 'Z' || *p + ('a' - 'A') != *lower_case))
            return false;
    return true;
}

int hh_odd_blank_length(const char *p) {
    if (*p != '\\') return starts_with(p, "\xEF\xBB\xBF") ? 3 : starts_with(p, "\xC2\xA0") ? 2 : 0;
    int length = 1;
    while (p[length] == ' ' || p[length] == '\t') length++;
    if (p[length] == '\r' && p[length + 1] == '\n') length++;
    return p[length] == '\n' || p[length] == '\r' ? length + 1 : 0;
}

const char *hh_skip_odd_space(const char *p) {
    for (;;) {
        p = hh_skip_blanks(p);
        if (*p == '#')
            p = hh_skip_line(p);
        else if (*p && (unsigned char)*p < ' ')
            p++;
        else
            return p;
    }
}

const char *hh_skip_line(const char *p) {
    while (!hh_ends_line(*p)) p++;
    return p;
}

bool hh_is_word(const char *p, const char *lower_case) {
    if (!starts_with(p, lower_case)) return false;
    while (*lower_case++) p++;
    return hh_ends_word(p);
}

// Powers of ten are exact up to 10^22, so a number of up to 15 digits is rounded correctly, and a
// longer one is off by far less than a float can show.
static inline double times_power_of_ten(double value, int64_t exponent) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    for (; exponent > 22; exponent -= 22) value *= 1e22;
    for (; exponent < -22; exponent += 22) value /= 1e22;
    return exponent < 0 ? value / powers[-exponent] : value * powers[exponent];
}

// `digits` follows the sign, and `end` is where they stop.
static const char *scan_not_finite(const char *digits, const char *end, double *value) {
    const char *word = end > digits && *end == '#' ? end + 1 : digits;
    if (starts_with(word, "inf"))
        *value = INFINITY;
    else if (starts_with(word, "nan") ||
             (word != digits && (starts_with(word, "ind") || starts_with(word, "qnan"))))
        *value = NAN;
    else
        return NULL;
    return hh_skip_word(word);
}

const char *hh_scan_any_number(const char *p, double *value) {
    const int64_t most = (INT64_MAX - 9) / 10;
    double sign = *p == '-' ? -1 : 1;
    p += *p == '-' || *p == '+';
    const char *digits = p;
    int64_t mantissa = 0, exponent = 0;
    for (; hh_is_digit(*p); p++) {
        if (mantissa <= most)
            mantissa = mantissa * 10 + (*p - '0');
        else
            exponent++;
    }
    bool has_digits = p > digits;
    if (*p == '.' || (*p == ',' && hh_is_digit(p[1]))) {
        const char *fraction = ++p;
        for (; hh_is_digit(*p) && mantissa <= most; p++) mantissa = mantissa * 10 + (*p - '0');
        exponent -= p - fraction;
        while (hh_is_digit(*p)) p++;
        has_digits |= p > fraction;
    }
    if ((*p | ' ') == 'e' && hh_is_digit(p[1 + (p[1] == '-' || p[1] == '+')])) {
        int exponent_sign = *++p == '-' ? -1 : 1, written = 0;
        for (p += !hh_is_digit(*p); hh_is_digit(*p); p++)
            if (written < 1000) written = written * 10 + (*p - '0');
        exponent += (int64_t)exponent_sign * written;
    }
    if ((unsigned char)*p > ' ' || !has_digits) {
        const char *end = scan_not_finite(digits, p, value);
        if (end) return end;
        if (!has_digits || !hh_ends_word(p)) return NULL;
    }
    *value = sign * times_power_of_ten((double)mantissa, exponent);
    return p;
}

bool hh_fail_expecting(hh_draft *draft, const char *p, const char *what) {
    if (hh_must_wait(draft, p)) return false;
    draft->at = p;
    if (p >= draft->end)
        return hh_draft_fail(draft, "expected %s, but the file ends: it is cut off", what);
    if (*p && hh_ends_line(*p)) return hh_draft_fail(draft, "expected %s, but the line ends", what);
    if ((unsigned char)*p < ' ')
        return hh_draft_fail(draft, "expected %s, but found binary data", what);
    char word[25] = {0};
    for (size_t i = 0; i < sizeof word - 1 && (unsigned char)p[i] > ' '; i++)
        word[i] = (char)((unsigned char)p[i] < 0x7F ? p[i] : '?');
    return hh_draft_fail(draft, "expected %s, but found '%s'", what, word);
}
