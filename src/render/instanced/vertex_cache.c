// Runs a heavy vertex shader once for each vertex of the mesh, and keeps its outputs in a texture.
#include "render/call.h"

static size_t rows_of(const hh_draw *draw) {
    return (
        size_t)(((uint64_t)draw->feed.vertex_count * (uint64_t)hh_cached_texels(draw->pipeline) +
                 TEXTURE_ROW - 1) /
                TEXTURE_ROW);
}

bool hh_vertex_cache_pays(const hh_draw *draw) {
    // WebGL2 guarantees 15 varying vectors.
    enum { MOST_TEXELS = 15 };
    const hh_shader *vertex = draw->pipeline->program->stages[HH_VERTEX];
    if (draw->extra_instances && hh_system_input(vertex, HH_INSTANCE_ID)) return false;
    size_t rows = draw->pipeline->has_heavy_vertex_shader ? rows_of(draw) : 0;
    return rows && rows <= TEXTURE_ROW && hh_cached_texels(draw->pipeline) <= MOST_TEXELS;
}

// The outputs never leave the GPU: they are recorded into a buffer, which then fills the texture.
bool hh_fill_vertex_cache(const Call *call) {
    const hh_draw *draw = call->draw;
    VertexCache *cache = &call->memo->instanced.vertex_cache;
    if (cache->is_filled || !draw->count) return true;
    hh_variant variant = {.path = HH_PATH_INSTANCED, .use = HH_TO_FILL_CACHE};
    const Program *filler =
        hh_program_for(&call->renderer->resources, draw, variant, call->diagnostics);
    if (!filler) return false;
    hh_use_program(call, filler);
    hh_bind_attributes(hh_mesh_of(call), filler, draw);
    size_t rows = rows_of(draw);
    hh_begin_feedback(&cache->buffer, HH_POINTS, rows * TEXTURE_ROW * 4, false);
    glDrawArraysInstanced(GL_POINTS, 0, (GLsizei)draw->feed.vertex_count, 1);
    hh_end_feedback();

    // WebGL reads no buffer that is still bound for feedback.
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, cache->buffer.name);
    hh_bind_texture(GL_TEXTURE_2D, CACHE_UNIT, &cache->texture, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, TEXTURE_ROW, (GLsizei)rows, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, NULL);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    cache->is_filled = true;
    return true;
}
