// What the front end tells the later passes about a shader that it accepts.
#include "build.h"

#include <string.h>

#define CORE "#version 330 core\n"
#define MAIN "void main() {}"

static void a_file_saved_on_windows_reads_the_same(void **state) {
    Build *build = *state;
    assert_true(build_stages(build,
                             "\xEF\xBB\xBF#version 330 core\r\n#pragma hedgehog title Fur \r\n"
                             "/* \xC3\xA9 */ uniform int uCount; // [0, 4] Count \r\n" MAIN "\r\n",
                             NULL, NULL));
    const hh_shader *shader = build->program.stages[HH_VERTEX];
    const hh_variable *count = global(build, HH_VERTEX, "uCount");
    assert_true(shader->is_plain_core);
    assert_int_equal(shader->text[0], '#');
    assert_string_equal(shader->pragmas.items[0].text, "title Fur");
    assert_string_equal(count->comment, "[0, 4] Count");
    assert_int_equal(count->place.line, 3);
    assert_int_equal(count->place.column, 21);
}

static void other_encodings_are_named(void **state) {
    Build *build = *state;
    assert_false(build_stages(build, "\xFF\xFE#", NULL, NULL));
    assert_non_null(strstr(build->diagnostics.list.items[0].message, "UTF-16"));
    assert_false(build_stages(build, "\uFFFD\uFFFD#", NULL, NULL));
    assert_non_null(strstr(build->diagnostics.list.items[0].message, "UTF-16"));
    assert_false(build_stages(build, "int a = 1 \x96 2; // caf\xE9\n" MAIN, NULL, NULL));
    assert_int_equal(build->diagnostics.error_count, 1);
    assert_non_null(strstr(build->diagnostics.list.items[0].message, "byte 0x96"));
}

static void a_uniform_has_the_comment_that_ends_its_line(void **state) {
    Build *build = *state;
    assert_true(build_stages(build,
                             "// Above\nuniform int a;\nuniform vec2 b = vec2(1,\n2); /* Last */\n"
                             "uniform int c, // First\nd; // Second\n" MAIN,
                             NULL, NULL));
    assert_null(global(build, HH_VERTEX, "a")->comment);
    assert_string_equal(global(build, HH_VERTEX, "b")->comment, "Last");
    assert_string_equal(global(build, HH_VERTEX, "c")->comment, "First");
    assert_string_equal(global(build, HH_VERTEX, "d")->comment, "Second");
}

static void only_what_main_reaches_is_read_or_written(void **state) {
    Build *build = *state;
    assert_true(
        build_stages(build,
                     "uniform int index, idle; float target[2], both;"
                     "void unused() { both = float(idle); }"
                     "void set(out float x, inout float y) {}"
                     "void main() { set(target[index], both); gl_Position = ftransform(); }",
                     NULL, NULL));
    assert_true(global(build, HH_VERTEX, "index")->is_read);
    assert_false(global(build, HH_VERTEX, "idle")->is_read);
    assert_false(global(build, HH_VERTEX, "target")->is_read);
    assert_true(global(build, HH_VERTEX, "target")->is_written);
    assert_true(global(build, HH_VERTEX, "both")->is_read);
    assert_true(global(build, HH_VERTEX, "gl_Vertex")->is_read);
}

static void any_leniency_keeps_the_text_from_the_driver(void **state) {
    static const char *const lenient[] = {
        MAIN,
        "#version 330 compatibility\n" MAIN,
        "#version 400\n" MAIN,
        CORE "#extension GL_EXT_gpu_shader4 : enable\n" MAIN,
        CORE "#ifdef GL_ARB_gpu_shader5\n#endif\n" MAIN,
        CORE "#line 7\n" MAIN,
        CORE "// \\\nint a;" MAIN,
        CORE "int\xC2\xA0"
             "a;" MAIN,
        CORE "float a = 1f;" MAIN,
        CORE "uniform Block { int a; };" MAIN,
        CORE "uniform sampler1D s;" MAIN,
        CORE "void main() { gl_Position = gl_Vertex; }",
        CORE "float step; void main() { step = step(1.0, 2.0); }",
        CORE "void main() { switch (1) { default: } }",
    };
    Build *build = *state;
    for (int i = 0; i < HH_COUNT(lenient); i++) {
        assert_true(build_stages(build, lenient[i], NULL, NULL));
        if (build->program.stages[HH_VERTEX]->is_plain_core) fail_msg("%s", lenient[i]);
    }
}

static void stages_share_uniforms(void **state) {
    Build *build = *state;
    assert_true(build_stages(build, "uniform mat3 a; uniform vec2 b;" MAIN, NULL,
                             "uniform float c; uniform vec2 b = vec2(1);" MAIN));
    assert_int_equal(build->program.uniforms.count, 3);
    assert_int_equal(build->program.uniform_words, 12);
    assert_ptr_equal(build->program.uniforms.items[1], global(build, HH_FRAGMENT, "b"));
    assert_int_equal(global(build, HH_VERTEX, "b")->offset, 9);
    assert_int_equal(global(build, HH_FRAGMENT, "b")->offset, 9);
    assert_int_equal(global(build, HH_FRAGMENT, "c")->offset, 11);
}

static void a_uniform_sized_by_use_is_as_long_as_any_stage_needs(void **state) {
    Build *build = *state;
    assert_true(build_stages(build, "uniform int a[], b; void main() { a[0]; }",
                             "layout(points) in; layout(points, max_vertices = 1) out;"
                             "uniform int a[]; void main() { a[1]; }",
                             "uniform int a[]; void main() { a[4]; }"));
    assert_int_equal(global(build, HH_GEOMETRY, "a")->type->length, 5);
    assert_int_equal(global(build, HH_VERTEX, "b")->offset, 5);
}

static void the_first_legacy_light_is_on(void **state) {
    Build *build = *state;
    assert_true(
        build_stages(build, "void main() { gl_LightSource; gl_BackLightProduct; }", NULL, NULL));
    const hh_variable *lights = global(build, HH_VERTEX, "gl_LightSource");
    const hh_type *light = lights->type->element;
    const uint32_t *diffuse = lights->value + light->fields[1].offset;
    assert_memory_equal(diffuse, ((float[]){1, 1, 1, 1}), sizeof(float[4]));
    assert_memory_equal(diffuse + light->words, ((float[]){0, 0, 0, 1}), sizeof(float[4]));
}

static void legacy_varyings_link_and_grow_to_fit(void **state) {
    Build *build = *state;
    assert_true(build_stages(build, "void main() { gl_FrontColor = gl_TexCoord[2] = vec4(1); }",
                             NULL, "void main() { gl_FragColor = gl_Color * gl_TexCoord[0]; }"));
    assert_ptr_equal(global(build, HH_FRAGMENT, "gl_Color")->source,
                     global(build, HH_VERTEX, "gl_FrontColor"));
    assert_int_equal(global(build, HH_FRAGMENT, "gl_TexCoord")->type->words, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BUILD_TEST(a_file_saved_on_windows_reads_the_same),
        BUILD_TEST(other_encodings_are_named),
        BUILD_TEST(a_uniform_has_the_comment_that_ends_its_line),
        BUILD_TEST(only_what_main_reaches_is_read_or_written),
        BUILD_TEST(any_leniency_keeps_the_text_from_the_driver),
        BUILD_TEST(stages_share_uniforms),
        BUILD_TEST(the_first_legacy_light_is_on),
        BUILD_TEST(a_uniform_sized_by_use_is_as_long_as_any_stage_needs),
        BUILD_TEST(legacy_varyings_link_and_grow_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
