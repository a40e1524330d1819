// The quick conversions of short decimals give exactly what the C library does.
#include "base/number.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static void check_writing(double value) {
    char quick[HH_NUMBER_SIZE] = "", slow[HH_NUMBER_SIZE] = "";
    assert_int_equal(hh_write_number(quick, value), hh_write_any_number(slow, value));
    assert_string_equal(quick, slow);
}

static void check_text(const char *text) {
    double quick = hh_read_number(text, strlen(text));
    double slow = hh_read_any_number(text, strlen(text));
    if (quick != slow && !(isnan(quick) && isnan(slow))) fail_msg("'%s' is misread", text);
    check_writing(slow);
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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(edges_agree),
                                       cmocka_unit_test(random_decimals_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
