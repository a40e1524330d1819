// What the passes leave. In this build hh_lower also runs the validator after each one.
#include "differential/generate.h"
#include "glsl/glsl.h"
#include "glsl/tree/validate.h"
#include "lower/passes/passes.h"
#include "pipeline/pipeline.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static hh_shader *compile(hh_arena *arena, hh_stage stage, const char *text) {
    hh_diagnostics diagnostics = {.arena = arena};
    hh_shader *shader = hh_compile(arena, stage, text, strlen(text), hh_evaluate, &diagnostics);
    if (!shader) fail_msg("%s in %s", diagnostics.list.items[0].message, text);
    return shader;
}

static bool is_left_unlowered(void *context, const hh_node *node) {
    (void)context;
    bool is_choice = node->kind == HH_COMMA || node->kind == HH_CONDITIONAL;
    for (int i = 0; i < node->child_count; i++) {
        if (is_choice && hh_is_aggregate(node->children[i]->type)) return true;
        if (hh_writes_child(node, i) && hh_member_array_element(node->children[i])) return true;
    }
    return node->kind == HH_CONTINUE || node->tests_last;
}

// Returns whether there was anything of those kinds to lower.
static bool assert_lowers(hh_arena *arena, const hh_shader *shader, hh_lowering lowering) {
    const hh_shader *lowered = hh_lower(arena, shader, &lowering);
    assert_null(hh_validate(lowered).rule);
    assert_false(hh_find(lowered->main->body, is_left_unlowered, NULL));
    // Other variants are made from the same tree.
    assert_null(hh_validate(shader).rule);
    return hh_find(shader->main->body, is_left_unlowered, NULL);
}

static void random_shaders_stay_valid(void **state) {
    (void)state;
    enum { SEEDS = 150 };
    int with_work = 0, with_seeks = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        hh_arena arena = {0};
        hh_shader *shader = compile(&arena, HH_GEOMETRY, generate_shader(&arena, &(Random){seed}));
        with_work += assert_lowers(
            &arena, shader, (hh_lowering){.stop = HH_STOP_AFTER_EMIT, .counts_iterations = true});

        // A plan can be made of any shader, though it is right only where the emits allow one. With
        // no dependencies every loop loads what it carries, and with all of them it catches up.
        hh_dependence dependence = {.of_variable =
                                        HH_NEW(&arena, hh_dependencies, shader->variable_count)};
        for (int i = 0; seed % 2 && i < shader->variable_count; i++)
            dependence.of_variable[i] = HH_ON_EVERYTHING;
        hh_plan plan = hh_make_plan(&arena, shader, &dependence);
        assert_lowers(&arena, plan.shader, (hh_lowering){.plan = &plan, .stop = HH_STOP_WHEN_DONE});
        with_seeks += plan.seeks.count > 0;
        hh_arena_free(&arena);
    }
    assert_in_range(with_work, SEEDS / 4, SEEDS);
    assert_in_range(with_seeks, SEEDS / 4, SEEDS);
}

// The stage path gives the driver the author's text wherever it safely can.
static void only_what_mesa_miscompiles_is_kept_from_it(void **state) {
    (void)state;
    static const struct {
        const char *body;
        bool is_miscompiled;
    } cases[] = {
        {"while (i < n) { i++; if (i < 1) break; }", true},
        {"while (i < n) { i = i - 2; if (!(i < 0)) return; }", true},
        {"while (++i != 0) {}", true},
        {"while (i < n) { i++; if (i >= 4) break; }", false},
        {"while (i < n) { if (i < 1) break; i++; }", false},
        {"while (++i < 4) {}", false},
        {"for (;;) switch (n) { default: switch (i) { default: continue; } }", true},
        {"for (;;) switch (n) { default: continue; }", false},
        {"bump(a[g & 1]);", true},
        {"bump(a[i & 1]);", false},
    };
    for (int i = 0; i < HH_COUNT(cases); i++) {
        hh_arena arena = {0};
        const char *text = hh_format(&arena,
                                     "uniform int n; int g; void bump(inout int x) { g++; }"
                                     "void main() { int i = 0, a[2]; %s }",
                                     cases[i].body);
        if (hh_is_miscompiled_as_written(&arena, compile(&arena, HH_VERTEX, text)) !=
            cases[i].is_miscompiled)
            fail_msg("%s", cases[i].body);
        hh_arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_shaders_stay_valid),
        cmocka_unit_test(only_what_mesa_miscompiles_is_kept_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
