#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/number.h"

#include <math.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static void formats_each_conversion(void **state) {
    (void)state;
    hh_arena arena = {0};
    assert_string_equal(hh_format(&arena, "%s|%.*s|%c|%d|%u|%g|%%", "ab", 2, "xyz", 'q', INT32_MIN,
                                  UINT32_MAX, 0.25),
                        "ab|xy|q|-2147483648|4294967295|0.25|%");
    assert_string_equal(hh_format(&arena, "%s", ""), "");
    hh_arena_free(&arena);
}

static void a_written_float_reads_back_the_same(void **state) {
    (void)state;
    for (uint32_t bits = 1; bits < 0x7f800000; bits += 104729) {
        float value;
        memcpy(&value, &bits, sizeof value);
        char digits[HH_NUMBER_SIZE];
        assert_true((float)hh_read_number(digits, hh_write_number(digits, value)) == value);
    }
}

static void only_decimal_numbers_are_read(void **state) {
    (void)state;
    const char *const others[] = {"", " 1", "1 ", "0x10", "inf", "1,5", "1e", "--1"};
    for (int i = 0; i < HH_COUNT(others); i++)
        assert_true(isnan(hh_read_number(others[i], strlen(others[i]))));
    assert_true(hh_read_number("-2.e-1)", 6) == -0.2);
}

static void a_list_keeps_its_items_as_it_grows(void **state) {
    (void)state;
    hh_arena arena = {0};
    HH_LIST(int) list = {0};
    for (int i = 0; i < 1000; i++) HH_PUSH(&arena, list, i * i);
    for (int i = 0; i < 1000; i++) assert_int_equal(list.items[i], i * i);
    hh_arena_free(&arena);
}

static void warnings_cannot_crowd_out_an_error(void **state) {
    (void)state;
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    for (int i = 0; i < 100; i++) hh_warn_at(&diagnostics, (hh_place){0}, "warning");
    for (int i = 0; i < 100; i++) hh_fail(&diagnostics, "error %d", i);
    assert_int_equal(diagnostics.list.count, 2 * HH_MAX_DIAGNOSTICS);
    assert_int_equal(diagnostics.error_count, 100);
    assert_string_equal(diagnostics.list.items[HH_MAX_DIAGNOSTICS].message, "error 0");
    hh_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formats_each_conversion),
        cmocka_unit_test(a_written_float_reads_back_the_same),
        cmocka_unit_test(only_decimal_numbers_are_read),
        cmocka_unit_test(a_list_keeps_its_items_as_it_grows),
        cmocka_unit_test(warnings_cannot_crowd_out_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
