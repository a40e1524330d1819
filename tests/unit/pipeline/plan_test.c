// Each shader under shaders/ states, after `//!`, how it is planned and what it emits for a point.
#include "cpu/expand.h"

#include <glob.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define FOLDER HH_SOURCE_DIR "/tests/unit/pipeline/shaders/"

static hh_shader *compile_file(hh_arena *arena, hh_stage stage, const char *path) {
    char text[4096];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t length = fread(text, 1, sizeof text, file);
    assert_int_equal(fclose(file), 0);
    hh_diagnostics diagnostics = {.arena = arena};
    hh_shader *shader = hh_compile(arena, stage, text, length, hh_evaluate, &diagnostics);
    if (!shader) fail_msg("%s", diagnostics.list.items[0].message);
    return shader;
}

static bool add_indices(void *total, const hh_chunk *chunk) {
    *(double *)total += chunk->index_count;
    return true;
}

static void describe_run(hh_text *out, const hh_pipeline *pipeline) {
    static const uint32_t zeros[64];
    static const float origin[3];
    hh_draw draw = {.pipeline = pipeline,
                    .feed = {1, {origin}, hh_primitive_of(HH_POINTS), 1, zeros},
                    .count = 1,
                    .uniforms = zeros};
    hh_diagnostics diagnostics = {.arena = out->arena};
    if (!hh_check_loops(&draw, &diagnostics)) {
        hh_print(out, "endless %d", diagnostics.list.items[0].place.line);
        return;
    }
    hh_counts counted = {0}, run = {0};
    double indices = 0;
    assert_true(hh_expand(&draw, NULL, &counted, &diagnostics));
    assert_true(hh_expand(&draw, &(hh_sink){add_indices, &indices}, &run, &diagnostics));
    assert_true(counted.emitted_vertices == run.emitted_vertices &&
                counted.dropped_vertices == run.dropped_vertices);
    assert_true(counted.output_primitives * 2 == indices);
    hh_print(out, "kept %g, dropped %g, primitives %g", run.emitted_vertices, run.dropped_vertices,
             run.output_primitives);
}

static void describe_plan(hh_text *out, const hh_plan *plan, bool has_early_exits) {
    int catching_up = 0;
    for (int i = 0; i < plan->seeks.count; i++)
        catching_up += plan->seeks.items[i].method == HH_SEEK_BY_CATCHING_UP;
    hh_print(out, "plan%s, seeks %d, ", has_early_exits ? " past early exits" : "",
             plan->seeks.count - catching_up);
    if (catching_up) hh_print(out, "catches up %d, ", catching_up);
    hh_print(out, "words %d", plan->vertex_words);
}

static void describe_dependencies(hh_text *out, const hh_program *program,
                                  hh_dependencies dependencies) {
    for (int i = 0; i < program->uniforms.count; i++)
        if (dependencies & hh_on_uniform(i))
            hh_print(out, ", by %s", program->uniforms.items[i]->name);
}

static void shader_does_as_it_states(void **path) {
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_program program = {{[HH_VERTEX] = compile_file(&arena, HH_VERTEX, FOLDER "plain.vert"),
                           [HH_GEOMETRY] = compile_file(&arena, HH_GEOMETRY, *path),
                           [HH_FRAGMENT] = compile_file(&arena, HH_FRAGMENT, FOLDER "plain.frag")}};
    assert_true(hh_link(&arena, &program, &diagnostics));
    const hh_pipeline *pipeline = hh_pipeline_build(&arena, &program, &diagnostics);
    assert_non_null(pipeline);

    static const char *const iterations[] = {"bounded", "uniform", "unknown"};
    const hh_amplifier *amplifier = hh_amplifier_of(pipeline);
    hh_text found = {.arena = &arena};
    if (amplifier->strategy == HH_REPLAY)
        hh_print(&found, "replay %d", amplifier->replay_place.line);
    else
        describe_plan(&found, &amplifier->plan, amplifier->strategy == HH_PLAN_AFTER_EARLY_EXITS);
    describe_dependencies(&found, &program, amplifier->stage->dependence.of_emits);
    hh_print(&found, ", iterations %s, ", iterations[amplifier->stage->iterations]);
    describe_run(&found, pipeline);
    const char *stated = strstr(program.stages[HH_GEOMETRY]->text, "//! ") + strlen("//! ");
    assert_string_equal(found.chars, hh_copy_string(&arena, stated, strcspn(stated, "\n")));
    hh_arena_free(&arena);
}

int main(void) {
    glob_t files;
    if (glob(FOLDER "*.geom", 0, NULL, &files) != 0) return 1;
    hh_arena arena = {0};
    struct CMUnitTest *tests = HH_NEW(&arena, struct CMUnitTest, files.gl_pathc);
    for (size_t i = 0; i < files.gl_pathc; i++)
        tests[i] = (struct CMUnitTest){.name = files.gl_pathv[i] + strlen(FOLDER),
                                       .test_func = shader_does_as_it_states,
                                       .initial_state = files.gl_pathv[i]};
    int failures = _cmocka_run_group_tests("plans", tests, files.gl_pathc, NULL, NULL);
    hh_arena_free(&arena);
    globfree(&files);
    return failures;
}
