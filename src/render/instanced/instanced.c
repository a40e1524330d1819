// The instanced path: one vertex shader makes each vertex of the output by itself.
#include "cpu/expand.h"
#include "render/pass.h"

#include <string.h>

static void draw_shape(Call *call, const hh_chunk *shape, int words, Range invocations) {
    Program *program = &call->pass->program;
    const hh_pipeline *pipeline = call->draw->pipeline;
    hh_primitive output = hh_geometry_of(call->draw)->output;
    if (!shape->vertex_count) return;
    if (program->target.captures) {
        call->captured_vertices = invocations.count * shape->vertex_count;
        hh_begin_feedback(&call->pass->feedback, output,
                          call->captured_vertices * hh_captured_words(pipeline, HH_PATH_INSTANCED),
                          true);
    }
    hh_draw_batch(program, shape, words, output, invocations);
}

static void draw_template(Call *call, Range invocations) {
    hh_chunk shape = call->pass->template.shape;
    size_t words = (size_t)call->draw->pipeline->compiled->plan.vertex_words;
    hh_arena scratch = {0};
    // WebGL2 has no feedback from an indexed draw. Where no vertex is shared, indices only cost.
    if (call->pass->program.target.captures || shape.index_count <= shape.vertex_count) {
        uint32_t *unrolled = HH_NEW(&scratch, uint32_t, shape.index_count * words);
        for (size_t i = 0; i < shape.index_count; i++)
            memcpy(unrolled + i * words, shape.vertices + shape.indices[i] * words,
                   words * sizeof *unrolled);
        shape = (hh_chunk){.vertices = unrolled, .vertex_count = shape.index_count};
    }
    draw_shape(call, &shape, (int)words, invocations);
    hh_arena_free(&scratch);
}

uint32_t hh_vertices_per_invocation(const Pass *pass, const hh_draw *draw) {
    return draw->pipeline->replay_reason ? (uint32_t)pass->slots * hh_geometry_of(draw)->output
                                         : pass->template.shape.vertex_count;
}

// A vertex of replay knows only its own number.
static void draw_slots(Call *call, hh_chunk slots, int run_extra, Range invocations) {
    uint32_t numbers[3 * HH_MAX_VERTICES];
    for (uint32_t i = 0; i < slots.vertex_count; i++) numbers[i] = i;
    slots.vertices = numbers;
    hh_set_run_extra(&call->pass->program, run_extra);
    draw_shape(call, &slots, 1, invocations);
}

static void draw_invocations(Call *call, Range invocations) {
    hh_set_pair(&call->pass->program, RANGE_UNIFORM, (uint32_t)-1, 0);
    if (call->draw->pipeline->replay_reason)
        draw_slots(call,
                   (hh_chunk){.vertex_count = hh_vertices_per_invocation(call->pass, call->draw)},
                   0, invocations);
    else
        draw_template(call, invocations);
}

double hh_draw_entries(Call *call, const List *list, int run_extra) {
    hh_set_pair(&call->pass->program, RANGE_UNIFORM, list->first_invocation, 0);
    if (!call->draw->pipeline->replay_reason) {
        draw_template(call, (Range){0, list->entries});
        return (double)list->entries * call->pass->template.shape.vertex_count;
    }
    static const uint16_t places[LONGEST_RUN + 2] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    hh_primitive output = hh_geometry_of(call->draw)->output;
    uint32_t indices[3 * LONGEST_RUN];
    hh_chunk run = {.vertex_count = output + (uint32_t)run_extra, .indices = indices};
    if (run_extra)
        run.index_count =
            (uint32_t)(hh_unroll_strips(indices, places, (int)run.vertex_count, 0, output) -
                       indices);
    draw_slots(call, run, run_extra, (Range){0, list->entries});
    return (double)list->entries * run.vertex_count;
}

bool hh_draw_instanced(Call *call) {
    const hh_draw *draw = call->draw;
    Range invocations = hh_invocations_of(draw);
    if (!hh_bind_mesh_textures(call)) return false;
    bool takes_census = hh_census_pays(call);
    call->pass->census.drawn = invocations;
    if (takes_census) return hh_draw_by_census(call);
    draw_invocations(call, invocations);
    if (hh_output_varies(draw->pipeline))
        return call->skips_counts || hh_expand(draw, NULL, call->counts, call->diagnostics);
    call->counts->input_primitives += draw->count;
    hh_count_template(call->counts, draw, &call->pass->template, invocations.count);
    return true;
}
