// The instanced path: one vertex shader makes each vertex of the output by itself.
//
// With a plan, every item has the same template. Without one, a census first runs the same program
// once for each item and reads back how many primitives it makes; replay then draws just those.
#include "expand/compiled.h"
#include "expand/expand.h"
#include "expand/template.h"
#include "render/pass.h"

#include <string.h>

enum {
    // Small instances leave a GPU's waves half empty, and cost SwiftShader a draw each.
    BATCH_VERTICES = 4096,
    // The layout of a template's word 0 and of the census: see shaders/runtime.
    ITEM_SHIFT = 13,
    WANTED_SHIFT = 2,
    MOST_ASKED = 0x3ffff,
    // As many items as word 0 can number.
    CENSUS_ITEMS = 1 << (32 - ITEM_SHIFT),
    LIST_VERTICES = 1 << 18,
};

static bool same_words(const uint32_t *a, const uint32_t *b, size_t count) {
    return !count || memcmp(a, b, count * sizeof *a) == 0;
}

// Uploads nothing while the shape stays the same, as it does when the camera moves.
static void update_batch(Batch *batch, hh_arena *scratch, const hh_chunk *shape, int words) {
    size_t length = shape->vertex_count * (size_t)words;
    if (batch->words == words && batch->shape.vertex_count == shape->vertex_count &&
        batch->shape.index_count == shape->index_count &&
        same_words(batch->shape.vertices, shape->vertices, length) &&
        same_words(batch->shape.indices, shape->indices, shape->index_count))
        return;
    hh_arena_free(&batch->arena);
    batch->shape = *shape;
    batch->shape.vertices = hh_copy(&batch->arena, shape->vertices, length * sizeof(uint32_t));
    batch->shape.indices =
        hh_copy(&batch->arena, shape->indices, shape->index_count * sizeof(uint32_t));
    batch->words = words;
    batch->copies = BATCH_VERTICES / shape->vertex_count;

    uint32_t *vertices = HH_NEW(scratch, uint32_t, batch->copies * length), *vertex = vertices;
    uint16_t *indices = HH_NEW(scratch, uint16_t, batch->copies * shape->index_count),
             *index = indices;
    for (uint32_t copy = 0; copy < batch->copies; copy++) {
        for (size_t i = 0; i < length; i++)
            *vertex++ = shape->vertices[i] | (i % (size_t)words ? 0 : copy << ITEM_SHIFT);
        for (uint32_t i = 0; i < shape->index_count; i++)
            *index++ = (uint16_t)(shape->indices[i] + copy * shape->vertex_count);
    }
    hh_fill_buffer(GL_ARRAY_BUFFER, &batch->buffers[0], vertices,
                   (size_t)(vertex - vertices) * sizeof *vertex, GL_DYNAMIC_DRAW);
    hh_fill_buffer(GL_ELEMENT_ARRAY_BUFFER, &batch->buffers[1], indices,
                   (size_t)(index - indices) * sizeof *index, GL_DYNAMIC_DRAW);
}

// Whole instances first, and then one that is cut short.
static void draw_batch(const Draw *draw, Batch *batch, hh_primitive primitive, uint32_t item,
                       uint32_t count) {
    const hh_chunk *shape = &batch->shape;
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->buffers[1]);
    hh_point_at_words(batch->words);
    while (count) {
        uint32_t copies = count < batch->copies ? count : batch->copies, instances = count / copies;
        hh_set_batch(draw, item, copies);
        if (shape->index_count)
            glDrawElementsInstanced(hh_gl_primitive(primitive),
                                    (GLsizei)(copies * shape->index_count), GL_UNSIGNED_SHORT, NULL,
                                    (GLsizei)instances);
        else
            glDrawArraysInstanced(hh_gl_primitive(primitive), 0,
                                  (GLsizei)(copies * shape->vertex_count), (GLsizei)instances);
        item += copies * instances;
        count -= copies * instances;
    }
}

// What transform feedback records for each vertex.
static size_t feedback_words(const Draw *draw) {
    const hh_pipeline *pipeline = draw->job->pipeline;
    return (draw->pass->program.target.captures ? (size_t)pipeline->columns.count : 0) +
           (pipeline->replay_reason != NULL);
}

// Draws a shape, unindexed if it has no indices, for each of `count` items.
static void draw_shape(Draw *draw, hh_arena *scratch, const hh_chunk *shape, int words,
                       uint32_t item, uint32_t count) {
    hh_primitive output = hh_geometry_of(draw->job)->output;
    update_batch(&draw->pass->batch, scratch, shape, words);
    if (draw->pass->program.target.captures) {
        draw->captured_vertices = count * shape->vertex_count;
        hh_begin_feedback(draw->pass, output, draw->captured_vertices * feedback_words(draw));
    }
    draw_batch(draw, &draw->pass->batch, output, item, count);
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
    draw_shape(draw, scratch, &shape, (int)words, item, count);
    return true;
}

// Leaves in word i how many primitives item i makes, and returns NULL after an error.
static uint32_t *take_census(Draw *draw, hh_arena *scratch, uint32_t item, uint32_t count,
                             uint32_t *most) {
    // It wants a primitive that never comes, and so runs to the end.
    static const uint32_t never = (1 << ITEM_SHIFT) - 1;
    Pass *pass = draw->pass;
    const hh_shader *shader = hh_geometry_of(draw->job);
    size_t stride = feedback_words(draw);
    update_batch(&pass->census_batch, scratch, &(hh_chunk){.vertices = &never, .vertex_count = 1},
                 1);
    hh_begin_feedback(pass, HH_POINTS, count * stride);
    draw_batch(draw, &pass->census_batch, HH_POINTS, item, count);
    uint32_t *census = hh_end_feedback(scratch, count * stride);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t word = census[i * stride + stride - 1],
                 asked = word >> CENSUS_MADE_BITS & MOST_ASKED;
        uint32_t made = census[i] = word & CENSUS_MADE_MASK;
        if (!asked) continue;
        if (made > *most) *most = made;
        hh_count_items(draw->counts, 1, shader->max_vertices, (int)asked, (int)made);
        if (asked < MOST_ASKED) continue;
        // The GPU cut a loop short. The executor can say which.
        hh_job culprit = *draw->job;
        culprit.first = (item + i) / (uint32_t)shader->invocations;
        culprit.count = 1;
        if (!hh_check_loops(&culprit, draw->diagnostics)) return NULL;
    }
    return census;
}

static uint32_t *list_corners(uint32_t *out, uint32_t item, uint32_t primitives, uint32_t corners) {
    for (uint32_t wanted = 0; wanted < primitives; wanted++)
        for (uint32_t corner = 0; corner < corners; corner++)
            *out++ = item << ITEM_SHIFT | wanted << WANTED_SHIFT | corner;
    return out;
}

// Names each corner that exists, so that the GPU spends nothing on the items that make little.
static void draw_list(Draw *draw, hh_arena *scratch, const uint32_t *census, uint32_t item,
                      uint32_t count, double corners) {
    hh_primitive output = hh_geometry_of(draw->job)->output;
    uint32_t *list =
                 HH_NEW(scratch, uint32_t,
                        corners < LIST_VERTICES ? corners : LIST_VERTICES + 3 * HH_MAX_VERTICES),
             *end = list;
    hh_set_batch(draw, item, 0);
    for (uint32_t i = 0; i < count; i++) {
        end = list_corners(end, i, census[i], output);
        if (end == list || (end - list < LIST_VERTICES && i + 1 < count)) continue;
        hh_fill_buffer(GL_ARRAY_BUFFER, &draw->pass->streams[0], list,
                       (size_t)(end - list) * sizeof *list, GL_STREAM_DRAW);
        hh_point_at_words(1);
        glDrawArraysInstanced(hh_gl_primitive(output), 0, (GLsizei)(end - list), 1);
        end = list;
    }
}

static bool draw_replayed(Draw *draw, hh_arena *scratch, uint32_t item, uint32_t count) {
    double before = draw->counts->output_primitives;
    uint32_t most = 0, corners = hh_geometry_of(draw->job)->output;
    const uint32_t *census = take_census(draw, scratch, item, count, &most);
    if (!census || !most) return census;
    double made = draw->counts->output_primitives - before;
    if (made < 0.75 * most * count && !draw->pass->program.target.captures) {
        draw_list(draw, scratch, census, item, count, made * corners);
    } else {
        uint32_t *slots = HH_NEW(scratch, uint32_t, most * corners);
        list_corners(slots, 0, most, corners);
        draw_shape(draw, scratch, &(hh_chunk){.vertices = slots, .vertex_count = most * corners}, 1,
                   item, count);
    }
    return true;
}

bool hh_draw_instanced(Draw *draw) {
    const hh_job *job = draw->job;
    uint32_t invocations = (uint32_t)hh_geometry_of(job)->invocations;
    uint32_t item = job->first * invocations, left = job->count * invocations;
    bool replays = job->pipeline->replay_reason, is_well = hh_bind_mesh_textures(draw);
    if (replays) draw->counts->input_primitives += job->count;
    while (left && is_well) {
        uint32_t count = replays && left > CENSUS_ITEMS ? CENSUS_ITEMS : left;
        hh_arena scratch = {0};
        is_well = (replays ? draw_replayed : draw_planned)(draw, &scratch, item, count);
        hh_arena_free(&scratch);
        item += count;
        left -= count;
    }
    return is_well;
}
