// Runs a heavy vertex shader once for each vertex of the mesh, and keeps its outputs in a texture.
#include "pipeline/compiled.h"
#include "render/pass.h"

static size_t rows_of(const hh_draw *draw) {
    return (
        size_t)(((uint64_t)draw->feed.vertex_count * (uint64_t)hh_cached_texels(draw->pipeline) +
                 TEXTURE_ROW - 1) /
                TEXTURE_ROW);
}

bool hh_cache_pays(const hh_draw *draw) {
    // WebGL2 guarantees 15 varying vectors.
    enum { MOST_TEXELS = 15 };
    size_t rows = draw->pipeline->compiled->has_heavy_vertex_shader ? rows_of(draw) : 0;
    return rows && rows <= TEXTURE_ROW && hh_cached_texels(draw->pipeline) <= MOST_TEXELS;
}

// The outputs never leave the GPU: they are recorded into a buffer, which then fills the texture.
bool hh_fill_cache(Pass *pass, const hh_draw *draw, hh_diagnostics *diagnostics) {
    hh_target target = {.path = HH_PATH_INSTANCED, .fills_cache = true};
    if (!hh_program_update(&pass->cache_filler, draw, target, diagnostics)) return false;
    hh_program_use(&pass->cache_filler, draw);
    hh_bind_samplers(pass, draw);
    hh_bind_mesh_buffers(&pass->mesh, &pass->cache_filler, draw);
    size_t rows = rows_of(draw);
    hh_begin_feedback(&pass->cache_buffer, HH_POINTS, rows * TEXTURE_ROW * 4, false);
    glDrawArraysInstanced(GL_POINTS, 0, (GLsizei)draw->feed.vertex_count, 1);
    hh_end_feedback();

    // WebGL reads no buffer that is still bound for feedback.
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, pass->cache_buffer.name);
    hh_bind_texture(GL_TEXTURE_2D, CACHE_UNIT, &pass->cache, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, TEXTURE_ROW, (GLsizei)rows, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, NULL);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    pass->is_cache_filled = true;
    return true;
}
