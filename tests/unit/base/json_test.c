#include "base/json.h"

#include <math.h>
#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

static void puts_commas_between_values_only(void **state) {
    (void)state;
    hh_arena arena = {0};
    hh_text json = {.arena = &arena};
    hh_json_begin_object(&json, NULL);
    hh_json_begin_array(&json, "a");
    hh_json_end_array(&json);
    hh_json_string(&json, "b", "[");
    hh_json_begin_array(&json, "c");
    for (int i = 0; i < 2; i++) {
        hh_json_new_line(&json);
        hh_json_number(&json, NULL, i ? -INFINITY : 0.5);
    }
    hh_json_string(&json, NULL, NULL);
    hh_json_new_line(&json);
    hh_json_end_array(&json);
    hh_json_boolean(&json, "d", true);
    hh_json_end_object(&json);
    assert_string_equal(json.chars,
                        "{\"a\":[],\"b\":\"[\",\"c\":[\n0.5,\n\"-inf\",null\n],\"d\":true}");
    hh_arena_free(&arena);
}

static void any_bytes_make_a_valid_string(void **state) {
    (void)state;
    hh_arena arena = {0};
    hh_text json = {.arena = &arena};
    static const char bytes[] = "\\\n\0é\xE9 \xED\xA0\x80\xF0\x9F\xA6\x94\xE2\x82";
    hh_json_chars(&json, "\"", bytes, sizeof bytes - 1);
    assert_string_equal(json.chars, "\"\\u0022\":\"\\u005c\\u000a\\u0000é\\ufffd "
                                    "\\ufffd\\ufffd\\ufffd\xF0\x9F\xA6\x94\\ufffd\\ufffd\"");
    hh_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(puts_commas_between_values_only),
                                       cmocka_unit_test(any_bytes_make_a_valid_string)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
