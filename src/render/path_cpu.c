// The cpu path: the executor's output is streamed to the GPU a chunk at a time.
#include "cpu/expand.h"
#include "render/pass.h"

static bool draw_chunk(void *context, const hh_chunk *chunk) {
    const Call *call = context;
    Pass *pass = call->pass;
    int words = call->draw->pipeline->columns.count;
    uint32_t length = chunk->vertex_count * (uint32_t)words;
    if (hh_has_wide_vertices(call->draw->pipeline)) {
        hh_bind_texture(GL_TEXTURE_2D, LIST_UNIT, &pass->wide_vertices, GL_NEAREST);
        hh_fill_texture(chunk->vertices, length, 1, GL_UNSIGNED_INT);
    } else {
        hh_fill_buffer(GL_ARRAY_BUFFER, &pass->streams[0], chunk->vertices,
                       sizeof(uint32_t) * length, GL_STREAM_DRAW);
        hh_point_at_words(words);
    }
    hh_primitive output = hh_geometry_of(call->draw)->output;
    hh_arena scratch = {0};
    uint32_t *turned =
        pass->program.provokes_first ? HH_NEW(&scratch, uint32_t, chunk->index_count) : NULL;
    for (uint32_t i = 0; turned && i < chunk->index_count; i++)
        turned[i] = chunk->indices[hh_drawn_corner(&pass->program, output, i)];
    hh_fill_buffer(GL_ELEMENT_ARRAY_BUFFER, &pass->streams[1], turned ? turned : chunk->indices,
                   sizeof(uint32_t) * chunk->index_count, GL_STREAM_DRAW);
    hh_arena_free(&scratch);
    glDrawElements(hh_gl_primitive(output), (GLsizei)chunk->index_count, GL_UNSIGNED_INT, NULL);
    return true;
}

bool hh_draw_cpu(Call *call) {
    return hh_expand(call->draw, &(hh_sink){draw_chunk, call}, call->counts, call->diagnostics);
}
