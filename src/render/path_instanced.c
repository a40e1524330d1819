// The instanced path: one vertex shader makes each vertex of the output by itself.
#include "expand/compiled.h"
#include "expand/expand.h"
#include "expand/template.h"
#include "render/pass.h"

#include <string.h>

// Below this many vertices, empty slots cost less than waiting for a census.
enum { FEW_VERTICES = 256 * 1024 };

static void draw_shape(Draw *draw, const hh_chunk *shape, int words, uint32_t item,
                       uint32_t count) {
    Program *program = &draw->pass->program;
    const hh_pipeline *pipeline = draw->job->pipeline;
    hh_primitive output = hh_geometry_of(draw->job)->output;
    if (!HH_BRIEF && program->target.captures) {
        draw->captured_vertices = count * shape->vertex_count;
        hh_begin_feedback(&draw->pass->feedback, output,
                          draw->captured_vertices * hh_captured_words(pipeline, HH_PATH_INSTANCED),
                          true);
    }
    hh_draw_batch(program, shape, words, output, item, count);
}

static bool draw_planned(Draw *draw, hh_arena *scratch, uint32_t item, uint32_t count) {
    hh_chunk shape;
    if (!hh_make_template(scratch, draw->job, &shape, draw->counts, draw->diagnostics))
        return false;
    if (!shape.index_count) return true;
    size_t words = (size_t)draw->job->pipeline->compiled->plan.vertex_words;
    // WebGL2 has no feedback from an indexed draw. Where no vertex is shared, indices only cost.
    if (draw->pass->program.target.captures || shape.index_count <= shape.vertex_count) {
        uint32_t *unrolled = HH_NEW(scratch, uint32_t, shape.index_count * words);
        for (size_t i = 0; i < shape.index_count; i++)
            memcpy(unrolled + i * words, shape.vertices + shape.indices[i] * words,
                   words * sizeof *unrolled);
        shape = (hh_chunk){.vertices = unrolled, .vertex_count = shape.index_count};
    }
    draw_shape(draw, &shape, (int)words, item, count);
    return true;
}

void hh_draw_slots(Draw *draw, uint32_t slots, uint32_t item, uint32_t count, int list_base) {
    uint32_t corners = hh_geometry_of(draw->job)->output, vertices[3 * HH_MAX_VERTICES];
    for (uint32_t i = 0; i < slots * corners; i++)
        vertices[i] = i / corners << WANTED_SHIFT | i % corners;
    hh_set_pair(&draw->pass->program, RANGE_UNIFORM, (uint32_t)list_base, 0);
    if (slots)
        draw_shape(draw, &(hh_chunk){.vertices = vertices, .vertex_count = slots * corners}, 1,
                   item, count);
}

bool hh_has_few_slots(const hh_job *job) {
    const hh_shader *shader = hh_geometry_of(job);
    return (double)job->count * shader->invocations * job->pipeline->compiled->most_primitives *
               shader->output <=
           FEW_VERTICES;
}

bool hh_draw_instanced(Draw *draw) {
    const hh_job *job = draw->job;
    uint32_t invocations = (uint32_t)hh_geometry_of(job)->invocations;
    uint32_t item = job->first * invocations, count = job->count * invocations;
    if (!hh_bind_mesh_textures(draw)) return false;
    if (!job->pipeline->replay_reason) {
        hh_arena scratch = {0};
        bool is_well = draw_planned(draw, &scratch, item, count);
        hh_arena_free(&scratch);
        return is_well;
    }
    if (!HH_BRIEF && hh_census_pays(draw)) return hh_draw_by_census(draw, item, count);
    hh_draw_slots(draw, (uint32_t)job->pipeline->compiled->most_primitives, item, count, -1);
    return draw->skips_counts || hh_expand(job, NULL, draw->counts, draw->diagnostics);
}
