// Deciding on a census, and taking it.
#include "render/instanced/count_pass.h"

// Measured in vertices drawn: counting an invocation, and drawing a vertex by way of a list.
static const double INVOCATION_COST = 2, LISTED_COST = 1.3;

bool hh_census_pays(const Call *call) {
    const hh_draw *draw = call->draw;
    if (!hh_output_varies(draw->pipeline)) return false;
    // The executor can count a few invocations, but only a census sees every loop that is cut
    // short.
    if (draw->pipeline->compiled->iterations[HH_GEOMETRY] == HH_ITERATIONS_UNKNOWN) return true;
    const Census *census = &call->pass->census;
    Range invocations = hh_invocations_of(draw);
    double unlisted = (double)invocations.count * hh_vertices_per_invocation(call->pass, draw);
    if (unlisted <= FEW_VERTICES) return false;
    double listed = LISTED_COST * census->listed_per_invocation * invocations.count;
    // What is drawn twice will likely be drawn again, and then the counting is free.
    double counting = hh_same_range(census->drawn, invocations)
                          ? 0
                          : FEW_VERTICES + INVOCATION_COST * invocations.count;
    return !call->skips_counts || counting + listed < unlisted;
}

bool hh_take_census(const Call *call, Range invocations) {
    Pass *pass = call->pass;
    Census *census = &pass->census;
    if (hh_same_range(census->counted, invocations)) return true;
    Program *program = &census->program;
    hh_target target = {.path = HH_PATH_INSTANCED,
                        .reads_cache = pass->program.target.reads_cache,
                        .takes_census = true};
    if (!hh_program_update(program, call->draw, target, call->diagnostics)) return false;
    hh_program_use(program, call->draw);
    hh_set_pair(program, RANGE_UNIFORM, invocations.first, invocations.count);
    hh_set_run_extra(program, census->run_extra);

    uint32_t count =
        (invocations.count - 1) / (uint32_t)hh_census_packing(call->draw->pipeline).invocations + 1;
    size_t words = count * sizeof(Tally) / sizeof(float);
    // The memory is kept between frames, since fresh pages would cost as much as the census.
    if (count > census->most_tallies) {
        hh_arena_free(&census->arena);
        census->tallies = HH_NEW(&census->arena, Tally, census->most_tallies = count);
        // One tally may run a list over its end by 2 invocations of 1024, and its last row is sent
        // whole.
        census->entries = HH_NEW(&census->arena, uint32_t, LIST_ENTRIES + TEXTURE_ROW);
    }
    hh_begin_feedback(&pass->feedback, HH_POINTS, words, true);
    hh_draw_batch(program, &(hh_chunk){.vertices = (const uint32_t[]){0}, .vertex_count = 1}, 1,
                  HH_POINTS, (Range){0, count});
    hh_end_feedback();
    hh_read_feedback(census->tallies, words);
    census->counted = invocations;
    hh_program_use(&pass->program, call->draw);
    return true;
}

bool hh_count_ahead(const Call *call) {
    Range invocations = hh_invocations_of(call->draw);
    bool is_counted = hh_same_range(call->pass->census.counted, invocations);
    if (is_counted || invocations.count > MOST_COUNTED || !hh_census_pays(call)) return true;
    hh_bind_samplers(call->pass, call->draw);
    return hh_bind_mesh_textures(call) && hh_take_census(call, invocations);
}

void hh_census_free(Census *census) {
    hh_program_free(&census->program);
    hh_arena_free(&census->arena);
    for (int i = 0; i < KEPT_LISTS; i++) glDeleteTextures(1, &census->lists[i].texture);
}
