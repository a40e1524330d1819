// Each limit takes a shader that reaches it, and refuses one that passes it.
#include "base/limits.h"
#include "build.h"

#include <string.h>

// Prints `format` so many times. Its first %d counts from 1, and any others from 0.
static const char *repeat(Build *build, const char *format, int count) {
    hh_text text = {.arena = &build->arena, .chars = ""};
    for (int i = 0; i < count; i++) hh_print(&text, format, i + 1, i, i);
    return text.chars;
}

#define TEXT(...) hh_format(&build->arena, __VA_ARGS__)

static void assert_refused(const Build *build, const char *part) {
    assert_int_equal(build->diagnostics.error_count, 1);
    const char *message = build->diagnostics.list.items[0].message;
    if (!strstr(message, part)) fail_msg("'%s' lacks '%s'", message, part);
}

static void check_limit(Build *build, const char *(*shader)(Build *, int), int most,
                        const char *part) {
    if (!build_stages(build, shader(build, most), NULL, NULL))
        fail_msg("%s", build->diagnostics.list.items[0].message);
    assert_false(build_stages(build, shader(build, most + 1), NULL, NULL));
    assert_refused(build, part);
}

// Defines a test whose body makes a vertex shader of size `n`.
#define LIMIT(name, most, part)                            \
    static const char *name##_shader(Build *build, int n); \
    static void name(void **state) {                       \
        check_limit(*state, name##_shader, most, part);    \
    }                                                      \
    static const char *name##_shader(Build *build, int n)

#define MAIN "void main() {}"

LIMIT(source_bytes, HH_MAX_SOURCE_BYTES, "longer than 256 KB") {
    return TEXT(MAIN "%s", repeat(build, " ", n - (int)strlen(MAIN)));
}

LIMIT(token_length, HH_MAX_TOKEN_LENGTH, "longer than 500 characters") {
    return TEXT("int %s;" MAIN, repeat(build, "a", n));
}

LIMIT(nested_blocks, HH_MAX_NESTING, "brackets nest more than 200") {
    return TEXT("void main() %s%s", repeat(build, "{", n), repeat(build, "}", n));
}

LIMIT(nested_parentheses, HH_MAX_NESTING, "brackets nest more than 200") {
    return TEXT("int a = %s1%s;" MAIN, repeat(build, "(", n), repeat(build, ")", n));
}

LIMIT(nested_macros, HH_MAX_NESTING, "macros nest more than 200") {
    return TEXT("%sint M%d;" MAIN, repeat(build, "#define M%d M%d\n", n), n);
}

LIMIT(nested_structs, HH_MAX_NESTING, "structs nest more than 200") {
    return TEXT("#define S0 int\n%s" MAIN, repeat(build, "struct S%d { S%d a; };", n));
}

LIMIT(macro_tokens, HH_MAX_MACRO_TOKENS / 1000, "expand to more than 250000 tokens") {
    return TEXT("#define M %s\nvoid main() {%s}", repeat(build, ";", 1000), repeat(build, "M ", n));
}

LIMIT(long_sum, HH_MAX_TREE_DEPTH - 1, "more than 1000 levels deep") {
    return TEXT("int a = 1%s;" MAIN, repeat(build, "+1", n));
}

LIMIT(chain_of_signs, HH_MAX_TREE_DEPTH - 1, "more than 1000 levels deep") {
    return TEXT("int a = %s1;" MAIN, repeat(build, "- ", n));
}

// Each function is two levels: its block and its call.
LIMIT(chain_of_calls, HH_MAX_TREE_DEPTH / 2 - 2, "more than 1000 levels deep") {
    return TEXT("void f0() {} %s void main() { f%d(); }", repeat(build, "void f%d() { f%d(); }", n),
                n);
}

// Level n inlines to 2^(n + 2) nodes.
LIMIT(inlined_nodes, 16, "more than 500000 operations") {
    return TEXT("void f0() {} %s void main() { f%d(); }",
                repeat(build, "void f%d() { f%d(); f%d(); }", n), n);
}

LIMIT(overloads, HH_MAX_OVERLOADS, "more than 200 functions") {
    return TEXT("%s" MAIN, repeat(build, "void f(int a[%d]);", n));
}

LIMIT(array_words, HH_MAX_VALUE_WORDS / 4, "at most 16384 numbers") {
    return TEXT("vec4 a[%d];" MAIN, n);
}

LIMIT(struct_words, HH_MAX_VALUE_WORDS - 1, "at most 16384 numbers") {
    return TEXT("struct S { int a[%d], b; };" MAIN, n);
}

LIMIT(array_sized_by_use, HH_MAX_VALUE_WORDS / 4 - 1, "at most 16384 numbers") {
    return TEXT("vec4 a[]; void main() { a[%d].x = 1.0; }", n);
}

LIMIT(uniform_words, HH_MAX_VALUE_WORDS - 1, "at most 16384 numbers") {
    return TEXT("uniform int a[%d], b;" MAIN, n);
}

LIMIT(samplers, HH_MAX_SAMPLERS, "at most 10 samplers") {
    return TEXT("%s" MAIN, repeat(build, "uniform sampler2D s%d;", n));
}

LIMIT(sampler_choices, HH_MAX_SAMPLER_CHOICES / 10, "with a constant index") {
    return TEXT("uniform sampler2D s[10]; void main() { %s }",
                repeat(build, "textureSize(s[gl_VertexID], 0);", n));
}

LIMIT(clip_distances, HH_MAX_BUILTIN_LENGTH - 1, "outside 0 to 7") {
    return TEXT("void main() { gl_ClipDistance[%d] = 1.0; }", n);
}

// Making the table handles 8000 numbers, and each copy 4000.
LIMIT(constant_work, HH_MAX_CONSTANT_WORK / 4000 - 2, "the constants are too large") {
    return TEXT("const int a0[] = int[](1%s); %s" MAIN, repeat(build, ",1", 3999),
                repeat(build, "const int a%d[] = a0;", n));
}

static void vertices_and_invocations(void **state) {
    Build *build = *state;
#define GEOMETRY "layout(points, invocations = %d) in; layout(points, max_vertices = %d) out;" MAIN
    assert_true(
        build_stages(build, NULL, TEXT(GEOMETRY, HH_MAX_INVOCATIONS, HH_MAX_VERTICES), NULL));
    assert_false(build_stages(build, NULL, TEXT(GEOMETRY, HH_MAX_INVOCATIONS + 1, 1), NULL));
    assert_refused(build, "from 1 to 32");
    assert_false(build_stages(build, NULL, TEXT(GEOMETRY, 1, HH_MAX_VERTICES + 1), NULL));
    assert_refused(build, "from 0 to 1024");
}

static void portable_components(void **state) {
    Build *build = *state;
    for (int extra = 0; extra <= 1; extra++) {
        assert_true(build_stages(build, NULL,
                                 TEXT("layout(points) in; layout(points, max_vertices = %d) out;"
                                      "void main() { gl_Position = vec4(1); EmitVertex(); }",
                                      HH_PORTABLE_OUTPUT_COMPONENTS / 4 + extra),
                                 NULL));
        assert_int_equal(build->diagnostics.list.count, extra);
    }
}

static void macros_that_double_are_refused(void **state) {
    Build *build = *state;
    assert_false(
        build_stages(build, TEXT("%sM60", repeat(build, "#define M%d M%d M%d\n", 60)), NULL, NULL));
    assert_refused(build, "expand to more than");
}

static void errors_stop_at_the_limit(void **state) {
    Build *build = *state;
    assert_false(build_stages(build, repeat(build, "int a%d = 1.5;", 100), NULL, NULL));
    assert_int_equal(build->diagnostics.error_count, HH_MAX_DIAGNOSTICS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BUILD_TEST(source_bytes),
        BUILD_TEST(token_length),
        BUILD_TEST(nested_blocks),
        BUILD_TEST(nested_parentheses),
        BUILD_TEST(nested_macros),
        BUILD_TEST(nested_structs),
        BUILD_TEST(macro_tokens),
        BUILD_TEST(long_sum),
        BUILD_TEST(chain_of_signs),
        BUILD_TEST(chain_of_calls),
        BUILD_TEST(inlined_nodes),
        BUILD_TEST(overloads),
        BUILD_TEST(array_words),
        BUILD_TEST(struct_words),
        BUILD_TEST(array_sized_by_use),
        BUILD_TEST(uniform_words),
        BUILD_TEST(samplers),
        BUILD_TEST(sampler_choices),
        BUILD_TEST(clip_distances),
        BUILD_TEST(constant_work),
        BUILD_TEST(vertices_and_invocations),
        BUILD_TEST(portable_components),
        BUILD_TEST(macros_that_double_are_refused),
        BUILD_TEST(errors_stop_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
