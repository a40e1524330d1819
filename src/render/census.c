// Deciding on a census, and taking it.
#include "render/census.h"

// Measured in vertices drawn: counting an item, and drawing a vertex by way of a list.
static const double ITEM_COST = 2, LISTED_COST = 1.3;

bool hh_census_pays(const Draw *draw) {
    const hh_job *job = draw->job;
    if (!hh_output_varies(job->pipeline)) return false;
    // The executor can count a few items, but only a census sees every loop that is cut short.
    if (job->pipeline->compiled->rounds[HH_GEOMETRY] == HH_ROUNDS_UNKNOWN) return true;
    const Census *census = &draw->pass->census;
    Items items = hh_items_of(job);
    double unlisted = (double)items.count * hh_vertices_per_item(draw->pass, job);
    if (unlisted <= FEW_VERTICES) return false;
    double listed = LISTED_COST * census->listed_per_item * items.count;
    // What is drawn twice will likely be drawn again, and then the counting is free.
    double counting =
        hh_same_items(census->drawn, items) ? 0 : FEW_VERTICES + ITEM_COST * items.count;
    return !draw->skips_counts || counting + listed < unlisted;
}

bool hh_take_census(const Draw *draw, Items items) {
    Pass *pass = draw->pass;
    Census *census = &pass->census;
    if (hh_same_items(census->counted, items)) return true;
    Program *program = &census->program;
    hh_target target = {.path = HH_PATH_INSTANCED,
                        .reads_cache = pass->program.target.reads_cache,
                        .takes_census = true};
    if (!hh_program_update(program, draw->job, target, draw->diagnostics)) return false;
    hh_program_use(program, draw->job);
    hh_set_pair(program, RANGE_UNIFORM, items.first, items.count);
    hh_set_run_extra(program, census->run_extra);

    uint32_t count = (items.count - 1) / (uint32_t)hh_census_packing(draw->job->pipeline).items + 1;
    size_t words = count * sizeof(Tally) / sizeof(float);
    // The memory is kept between frames, since fresh pages would cost as much as the census.
    if (count > census->most_tallies) {
        hh_arena_free(&census->arena);
        census->tallies = HH_NEW(&census->arena, Tally, census->most_tallies = count);
        // One tally may run a list over its end by 2 items of 1024, and its last row is sent whole.
        census->entries = HH_NEW(&census->arena, uint32_t, LIST_ENTRIES + TEXTURE_ROW);
    }
    hh_begin_feedback(&pass->feedback, HH_POINTS, words, true);
    hh_draw_batch(program, &(hh_chunk){.vertices = (const uint32_t[]){0}, .vertex_count = 1}, 1,
                  HH_POINTS, (Items){0, count});
    hh_end_feedback();
    hh_read_feedback(census->tallies, words);
    census->counted = items;
    hh_program_use(&pass->program, draw->job);
    return true;
}

bool hh_count_ahead(const Draw *draw) {
    Items items = hh_items_of(draw->job);
    bool is_counted = hh_same_items(draw->pass->census.counted, items);
    if (is_counted || items.count > MOST_COUNTED || !hh_census_pays(draw)) return true;
    hh_bind_samplers(draw->pass, draw->job);
    return hh_bind_mesh_textures(draw) && hh_take_census(draw, items);
}

void hh_census_free(Census *census) {
    hh_program_free(&census->program);
    hh_arena_free(&census->arena);
    for (int i = 0; i < KEPT_LISTS; i++) glDeleteTextures(1, &census->lists[i].texture);
}
