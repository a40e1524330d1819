// The instanced path: one vertex shader makes each vertex of the output by itself.
#include "expand/expand.h"
#include "render/pass.h"

#include <string.h>

static void draw_shape(Draw *draw, const hh_chunk *shape, int words, Items items) {
    Program *program = &draw->pass->program;
    const hh_pipeline *pipeline = draw->job->pipeline;
    hh_primitive output = hh_geometry_of(draw->job)->output;
    if (!shape->vertex_count) return;
    if (program->target.captures) {
        draw->captured_vertices = items.count * shape->vertex_count;
        hh_begin_feedback(&draw->pass->feedback, output,
                          draw->captured_vertices * hh_captured_words(pipeline, HH_PATH_INSTANCED),
                          true);
    }
    hh_draw_batch(program, shape, words, output, items);
}

static void draw_template(Draw *draw, Items items) {
    hh_chunk shape = draw->pass->template.shape;
    size_t words = (size_t)draw->job->pipeline->compiled->plan.vertex_words;
    hh_arena scratch = {0};
    // WebGL2 has no feedback from an indexed draw. Where no vertex is shared, indices only cost.
    if (draw->pass->program.target.captures || shape.index_count <= shape.vertex_count) {
        uint32_t *unrolled = HH_NEW(&scratch, uint32_t, shape.index_count * words);
        for (size_t i = 0; i < shape.index_count; i++)
            memcpy(unrolled + i * words, shape.vertices + shape.indices[i] * words,
                   words * sizeof *unrolled);
        shape = (hh_chunk){.vertices = unrolled, .vertex_count = shape.index_count};
    }
    draw_shape(draw, &shape, (int)words, items);
    hh_arena_free(&scratch);
}

uint32_t hh_vertices_per_item(const Pass *pass, const hh_job *job) {
    return job->pipeline->replay_reason ? (uint32_t)pass->slots * hh_geometry_of(job)->output
                                        : pass->template.shape.vertex_count;
}

// A vertex of replay knows only its own number.
static void draw_slots(Draw *draw, hh_chunk slots, int run_extra, Items items) {
    uint32_t numbers[3 * HH_MAX_VERTICES];
    for (uint32_t i = 0; i < slots.vertex_count; i++) numbers[i] = i;
    slots.vertices = numbers;
    hh_set_run_extra(&draw->pass->program, run_extra);
    draw_shape(draw, &slots, 1, items);
}

static void draw_items(Draw *draw, Items items) {
    hh_set_pair(&draw->pass->program, RANGE_UNIFORM, (uint32_t)-1, 0);
    if (draw->job->pipeline->replay_reason)
        draw_slots(draw, (hh_chunk){.vertex_count = hh_vertices_per_item(draw->pass, draw->job)}, 0,
                   items);
    else
        draw_template(draw, items);
}

double hh_draw_entries(Draw *draw, const List *list, int run_extra) {
    hh_set_pair(&draw->pass->program, RANGE_UNIFORM, list->first_item, 0);
    if (!draw->job->pipeline->replay_reason) {
        draw_template(draw, (Items){0, list->entries});
        return (double)list->entries * draw->pass->template.shape.vertex_count;
    }
    static const uint16_t places[LONGEST_RUN + 2] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    hh_primitive output = hh_geometry_of(draw->job)->output;
    uint32_t indices[3 * LONGEST_RUN];
    hh_chunk run = {.vertex_count = output + (uint32_t)run_extra, .indices = indices};
    if (run_extra)
        run.index_count =
            (uint32_t)(hh_unroll_strips(indices, places, (int)run.vertex_count, 0, output) -
                       indices);
    draw_slots(draw, run, run_extra, (Items){0, list->entries});
    return (double)list->entries * run.vertex_count;
}

bool hh_draw_instanced(Draw *draw) {
    const hh_job *job = draw->job;
    Items items = hh_items_of(job);
    if (!hh_bind_mesh_textures(draw)) return false;
    bool takes_census = hh_census_pays(draw);
    draw->pass->census.drawn = items;
    if (takes_census) return hh_draw_by_census(draw);
    draw_items(draw, items);
    if (hh_output_varies(job->pipeline))
        return draw->skips_counts || hh_expand(job, NULL, draw->counts, draw->diagnostics);
    draw->counts->input_primitives += job->count;
    hh_count_template(draw->counts, job, &draw->pass->template, items.count);
    return true;
}
