// Drawing one shape for each of many invocations, several invocations to an instance.
#include "render/pass.h"

#include <string.h>

// Small instances leave a GPU's waves half empty, and cost SwiftShader a draw each.
enum { BATCH_VERTICES = 4096 };

static bool same_words(const uint32_t *a, const uint32_t *b, size_t count) {
    return !count || memcmp(a, b, count * sizeof *a) == 0;
}

// Uploads nothing while the shape stays the same, as it does when the camera moves.
static void update(Program *program, const hh_chunk *shape, int words, hh_primitive primitive) {
    Batch *batch = &program->batch;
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

    hh_arena scratch = {0};
    uint32_t *vertices = HH_NEW(&scratch, uint32_t, batch->copies * length), *vertex = vertices;
    uint16_t *indices = HH_NEW(&scratch, uint16_t, batch->copies * shape->index_count),
             *index = indices;
    for (uint32_t copy = 0; copy < batch->copies; copy++) {
        for (uint32_t i = 0; i < shape->vertex_count; i++, vertex += words) {
            size_t source = shape->index_count ? i : hh_drawn_corner(program, primitive, i);
            memcpy(vertex, shape->vertices + source * (size_t)words,
                   sizeof *vertex * (size_t)words);
            *vertex |= copy << INVOCATION_SHIFT;
        }
        for (uint32_t i = 0; i < shape->index_count; i++)
            *index++ = (uint16_t)(shape->indices[hh_drawn_corner(program, primitive, i)] +
                                  copy * shape->vertex_count);
    }
    hh_fill_buffer(GL_ARRAY_BUFFER, &batch->buffers[0], vertices,
                   (size_t)(vertex - vertices) * sizeof *vertex, GL_DYNAMIC_DRAW);
    hh_fill_buffer(GL_ELEMENT_ARRAY_BUFFER, &batch->buffers[1], indices,
                   (size_t)(index - indices) * sizeof *index, GL_DYNAMIC_DRAW);
    hh_arena_free(&scratch);
}

// Whole instances first, and then one that is cut short.
void hh_draw_batch(Program *program, const hh_chunk *shape, int words, hh_primitive primitive,
                   Range invocations) {
    uint32_t invocation = invocations.first, count = invocations.count;
    Batch *batch = &program->batch;
    update(program, shape, words, primitive);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->buffers[1]);
    hh_point_at_words(words);
    while (count) {
        uint32_t copies = count < batch->copies ? count : batch->copies, instances = count / copies;
        hh_set_pair(program, BATCH_UNIFORM, invocation, copies);
        if (shape->index_count)
            glDrawElementsInstanced(hh_gl_primitive(primitive),
                                    (GLsizei)(copies * shape->index_count), GL_UNSIGNED_SHORT, NULL,
                                    (GLsizei)instances);
        else
            glDrawArraysInstanced(hh_gl_primitive(primitive), 0,
                                  (GLsizei)(copies * shape->vertex_count), (GLsizei)instances);
        invocation += copies * instances;
        count -= copies * instances;
    }
}
