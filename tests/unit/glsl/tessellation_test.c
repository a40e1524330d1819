// What the front end and the linker make of control and evaluation shaders.
#include "build.h"

static const char vertex[] = "out vec3 v; void main() { v = vec3(1); }";

static void build_patches(Build *build, const char *control, const char *evaluation) {
    const char *texts[HH_STAGE_COUNT] = {
        [HH_VERTEX] = vertex, [HH_TESS_CONTROL] = control, [HH_TESS_EVALUATION] = evaluation};
    if (!build_texts(build, texts)) fail_msg("%s", build->diagnostics.list.items[0].message);
}

static void blocks_are_flattened_and_levels_are_linked(void **state) {
    Build *build = *state;
    build_patches(
        build,
        "#version 400\n layout(vertices = 4) out; out B { vec2 m; } b[]; patch out P { int n; };"
        "void main() { gl_out[gl_InvocationID].gl_Position = gl_in[gl_PrimitiveID].gl_Position;"
        "  b[gl_InvocationID].m = vec2(gl_PatchVerticesIn); barrier(); n = gl_out.length(); }",
        "#version 400\n layout(quads, cw) in; layout(fractional_odd_spacing, point_mode) in;"
        "in B { vec2 m; } b[]; patch in P { int n; };"
        "void main() { gl_Position = gl_in[1].gl_Position * gl_TessLevelInner[n] * gl_TessCoord.x; "
        "}");
    const hh_shader *control = build->program.stages[HH_TESS_CONTROL];
    const hh_shader *evaluation = build->program.stages[HH_TESS_EVALUATION];
    assert_true(control->is_plain_core && evaluation->is_plain_core);
    assert_int_equal(control->output_vertices, 4);
    hh_tess_mode mode = evaluation->tess_mode;
    assert_true(mode.domain == HH_DOMAIN_QUADS && mode.spacing == HH_FRACTIONAL_ODD &&
                mode.is_clockwise && mode.is_point_mode);

    const hh_variable *member = global(build, HH_TESS_EVALUATION, "m");
    assert_int_equal(member->type->words, 8);
    assert_ptr_equal(member->source, global(build, HH_TESS_CONTROL, "m"));
    assert_int_equal(member->source->type->words, 8);
    assert_true(global(build, HH_TESS_EVALUATION, "n")->source->is_patch);
    const hh_variable *inner = global(build, HH_TESS_EVALUATION, "gl_TessLevelInner");
    assert_true(inner->is_patch && inner->source->system == HH_TESS_LEVEL_INNER);
    assert_int_equal(global(build, HH_TESS_CONTROL, "gl_TessLevelOuter")->storage, HH_OUTPUT);
    assert_int_equal(global(build, HH_TESS_CONTROL, "gl_PrimitiveID")->system, HH_PRIMITIVE_ID_IN);
}

static void the_patch_size_is_inferred_and_sizes_the_inputs(void **state) {
    Build *build = *state;
    static const struct {
        const char *control, *evaluation;
        int size, length;
    } cases[] = {
        {"layout(vertices = 3) out; in vec3 v[]; void main() { v[gl_InvocationID]; }", NULL, 3, 3},
        {"layout(vertices = 1) out; in vec3 v[]; void main() { v[3]; }", NULL, 4, 4},
        {"layout(vertices = 1) out; in vec3 v[]; void main() { gl_in[4].gl_Position; }", NULL, 5,
         5},
        {"layout(vertices = 1) out; in vec3 v[4]; void main() {}", NULL, 4, 4},
        {"layout(vertices = 2) out; in vec3 v[gl_MaxPatchVertices]; void main() {}", NULL, 2, 32},
        {"layout(vertices = 2) out; in vec3 v[]; void main() { vec3 all[v.length()] = v; }", NULL,
         2, 32},
        {NULL, "layout(quads) in; in vec3 v[]; void main() { v[15]; }", 16, 16},
        {NULL, "layout(quads) in; in vec3 v[]; void main() {}", 4, 4},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) {
        build_patches(build, cases[i].control, cases[i].evaluation);
        assert_int_equal(build->program.patch_size, cases[i].size);
        hh_stage stage = cases[i].control ? HH_TESS_CONTROL : HH_TESS_EVALUATION;
        assert_int_equal(global(build, stage, "v")->type->words, 3 * cases[i].length);
    }
}

static void leniencies_leave_the_plain_core(void **state) {
    Build *build = *state;
    static const struct {
        const char *start;
        int warnings;
    } cases[] = {
        {"#version 330\n", 1},
        {"#version 330\n #extension GL_ARB_tessellation_shader : enable\n precise patch out float "
         "x;",
         0},
        {"#version 330\n struct patch { int n; }; float precise(patch p) { return 1.; }", 1},
        {"#version 400\n out patch float x;", 1},
        {"#version 410\n float x; precise x;", 0},
        {"#version 400\n in vec3 v[3];", 0},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) {
        build_patches(
            build,
            hh_format(&build->arena, "%s layout(vertices = 3) out; void main() {}", cases[i].start),
            NULL);
        assert_false(build->program.stages[HH_TESS_CONTROL]->is_plain_core);
        assert_int_equal(build->diagnostics.list.count, cases[i].warnings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BUILD_TEST(blocks_are_flattened_and_levels_are_linked),
        BUILD_TEST(the_patch_size_is_inferred_and_sizes_the_inputs),
        BUILD_TEST(leniencies_leave_the_plain_core),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
