// A driver's complaint about a printed line is traced back through that line's comment.
#include "build.h"

#include "glsl/print/print.h"

static void any_name_comes_back_from_a_plain_comment(void **state) {
    hh_arena *arena = &((Build *)*state)->arena;
    const char *name = "lib//d\xC3\xA9j\xC3\xA0 9%41\n#error\\";
    hh_text text = {.arena = arena};
    hh_print(&text, "a;");
    hh_end_line(&text, (hh_place){HH_FRAGMENT, 12, 5, name});
    hh_print(&text, "b;\nc;");
    hh_end_line(&text, (hh_place){HH_VERTEX, 3, 1});
    assert_string_equal(
        text.chars,
        "a; // fragment 12 lib//d%C3%A9j%C3%A0 9%2541%0A#error%5C\nb;\nc; // vertex 3\n");

    hh_place included = hh_printed_place(arena, text.chars, 2);
    assert_true(included.stage == HH_FRAGMENT && included.line == 12);
    assert_string_equal(included.file, name);
    hh_place in_default = hh_printed_place(arena, text.chars, 3);
    assert_true(in_default.stage == HH_VERTEX && in_default.line == 3 && !in_default.file);
}

int main(void) {
    const struct CMUnitTest tests[] = {BUILD_TEST(any_name_comes_back_from_a_plain_comment)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
