// Our conversions give what the C library does.
#include "base/number.h"

#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static void print_shortest(char out[HH_NUMBER_SIZE], double value) {
    if (isnan(value)) {
        snprintf(out, HH_NUMBER_SIZE, "nan");
    } else if (fabs(value) < 0x1p53 && value == floor(value)) {
        snprintf(out, HH_NUMBER_SIZE, "%lld", (long long)value);
    } else {
        int digits = 6;
        do snprintf(out, HH_NUMBER_SIZE, "%.*g", digits, value);
        while (digits++ < 9 && strtof(out, NULL) != (float)value);
    }
}

static void check_writing(double value) {
    char ours[HH_NUMBER_SIZE], theirs[HH_NUMBER_SIZE];
    ours[hh_write_number(ours, value)] = '\0';
    print_shortest(theirs, value);
    assert_string_equal(ours, theirs);
}

static void check_text(const char *text) {
    double quick = hh_read_number(text, strlen(text));
    double slow = hh_read_any_number(text, strlen(text));
    if (quick != slow && !(isnan(quick) && isnan(slow))) fail_msg("'%s' is misread", text);
    // A double may lie on a tie between two decimals or two floats, where either will do.
    char written[HH_NUMBER_SIZE];
    double read = hh_read_any_number(written, hh_write_number(written, slow));
    assert_true(isnan(slow) || fabs(read - slow) <= fabs(slow) * FLT_EPSILON);
    check_writing(-(float)slow);
    check_writing(nextafterf((float)slow, 0));
}

static void edges_agree(void **state) {
    (void)state;
    static const char *const texts[] = {
        "",       ".",       "0",        "0.",       ".0",     "1..2",       "1.2.3",
        "-1.5",   "1e3",     "1 ",       "0x10",     "0.0001", "0.00009999", "1e-60",
        "999999", "1000000", "999998.5", "99999.95", "1e39",   "3.00000001",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) check_text(texts[i]);
}

static void random_decimals_agree(void **state) {
    (void)state;
    uint32_t random = 1;
    for (int round = 0; round < 20000; round++) {
        char text[HH_NUMBER_SIZE] = "";
        int length = 2 + round % 17;
        for (int i = 0; i < length; i++) {
            random = random * 1664525 + 1013904223;
            text[i] = "0000123456789999"[random >> 28];
        }
        text[(random >> 8) % (uint32_t)length] = '.';
        check_text(text);
    }
}

static void floats_of_every_size_agree(void **state) {
    (void)state;
    static const double edges[] = {-0.0,         1e-4F,       1.0001e-4F,   0.9999999F, 99999.99F,
                                   999999.94F,   131072.125F, 0x1p53,       1e22F,      FLT_MAX,
                                   FLT_TRUE_MIN, DBL_MAX,     DBL_TRUE_MIN, -INFINITY,  1000000.01};
    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) check_writing(edges[i]);
    uint32_t random = 1;
    for (uint32_t i = 0; i < 50000; i++) {
        random = random * 1664525 + 1013904223;
        // Every other one has few digits, and so falls on ties.
        uint32_t bits = (random & (i % 2 ? 0x807FFFFF : 0x807F0000)) | (i % 255) << 23;
        float value;
        memcpy(&value, &bits, sizeof value);
        check_writing(value);
    }
}

static void rounds_to_so_many_decimals(void **state) {
    (void)state;
    static const struct {
        double value;
        int decimals;
        const char *text;
    } cases[] = {{-0.00004, 4, "0"},
                 {-1.25, 1, "-1.2"},
                 {9.99996, 4, "10"},
                 {100, 0, "100"},
                 {5e6 + 0.25, 7, "5000000.25"},
                 {1.5e20, 7, "1.5e+20"},
                 {1.5e-25, 30, "1.5e-25"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[HH_NUMBER_SIZE];
        text[hh_write_rounded(text, cases[i].value, cases[i].decimals)] = '\0';
        assert_string_equal(text, cases[i].text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_agree), cmocka_unit_test(random_decimals_agree),
        cmocka_unit_test(floats_of_every_size_agree), cmocka_unit_test(rounds_to_so_many_decimals)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
