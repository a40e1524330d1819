#include "build.h"

#include <stdlib.h>
#include <string.h>

int start_build(void **state) {
    *state = calloc(1, sizeof(Build));
    return !*state;
}

int end_build(void **state) {
    Build *build = *state;
    hh_arena_free(&build->arena);
    free(build);
    return 0;
}

bool build_stages(Build *build, const char *vertex, const char *geometry, const char *fragment) {
    const char *texts[HH_STAGE_COUNT] = {
        [HH_VERTEX] = vertex, [HH_GEOMETRY] = geometry, [HH_FRAGMENT] = fragment};
    return build_texts(build, texts);
}

bool build_texts(Build *build, const char *const texts[HH_STAGE_COUNT]) {
    build->diagnostics = (hh_diagnostics){.arena = &build->arena};
    build->program = (hh_program){0};
    for (hh_stage stage = HH_VERTEX; stage < HH_STAGE_COUNT; stage++)
        if (texts[stage])
            build->program.stages[stage] =
                hh_compile(&build->arena, stage, texts[stage], strlen(texts[stage]), hh_evaluate,
                           &build->diagnostics);
    return !build->diagnostics.error_count &&
           hh_link(&build->arena, &build->program, &build->diagnostics);
}

const hh_variable *global(const Build *build, hh_stage stage, const char *name) {
    const hh_variables *globals = &build->program.stages[stage]->globals;
    for (int i = 0; i < globals->count; i++)
        if (hh_equal(globals->items[i]->name, name)) return globals->items[i];
    fail_msg("there is no global '%s'", name);
    return NULL;
}
