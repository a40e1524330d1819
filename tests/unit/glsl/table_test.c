// The index that the build makes of the built-ins.
#include "build.h"
#include "glsl/builtins/table.h"

static void every_row_is_found_by_its_name(void **state) {
    (void)state;
    for (const Row *row = glsl_table_rows; row < glsl_table_rows + glsl_table_row_count; row++) {
        const char *name = glsl_table_text + row->at;
        const Row *found = glsl_first_row(name, row->length);
        while (found < row && glsl_row_is(found, name, row->length)) found++;
        assert_ptr_equal(found, row);
    }
}

static void core_functions_are_listed_once_by_their_first_overload(void **state) {
    Build *build = *state;
    hh_signatures list = hh_core_functions(&build->arena);
    int found = 0;
    for (int i = 0; i < list.count; i++) {
        assert_string_not_equal(list.items[i].name, "texture2D");
        assert_string_not_equal(list.items[i].name, "widen");
        if (!hh_equal(list.items[i].name, "max")) continue;
        assert_string_equal(list.items[i].text, "genNumber max(genNumber x, genNumber y)");
        found++;
    }
    assert_int_equal(found, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BUILD_TEST(every_row_is_found_by_its_name),
        BUILD_TEST(core_functions_are_listed_once_by_their_first_overload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
