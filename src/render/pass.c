#include "render/pass.h"

#include "cpu/expand.h"

bool hh_pass_prepare(Pass *pass, const hh_draw *draw, hh_target target,
                     hh_diagnostics *diagnostics) {
    if (!hh_geometry_of(draw)) {
        target = (hh_target){.path = HH_PATH_CPU};
    } else if (target.path == HH_PATH_INSTANCED) {
        target.reads_cache = hh_cache_pays(draw);
        if (target.reads_cache && !pass->is_cache_filled && !hh_fill_cache(pass, draw, diagnostics))
            return false;
    } else if (HH_HAS_STAGE && target.path == HH_PATH_STAGE) {
        if (!hh_stage_prepare(draw, &target, diagnostics)) return false;
    }
    return hh_program_update(&pass->program, draw, target, diagnostics);
}

bool hh_pass_check_loops(const Call *call) {
    const hh_pipeline *pipeline = call->draw->pipeline;
    hh_path path = call->pass->program.target.path;
    bool census_sees_all = path == HH_PATH_INSTANCED && pipeline->replay_reason &&
                           pipeline->compiled->iterations[HH_VERTEX] != HH_ITERATIONS_UNKNOWN;
    return path == HH_PATH_CPU || census_sees_all ||
           hh_check_every_primitive(call->draw, call->diagnostics);
}

void hh_pass_free(Pass *pass) {
    hh_program_free(&pass->program);
    hh_mesh_keep_only(&pass->mesh, 0);
    hh_arena_free(&pass->snapshot.arena);
    hh_arena_free(&pass->template_arena);
    hh_census_free(&pass->census);
    hh_program_free(&pass->cache_filler);
    glDeleteTextures(HH_MAX_SAMPLERS, pass->textures);
    glDeleteTextures(2, (const GLuint[]){pass->wide_vertices, pass->cache});
    glDeleteBuffers(2, pass->streams);
    glDeleteBuffers(2, (const GLuint[]){pass->feedback.name, pass->cache_buffer.name});
    *pass = (Pass){0};
}
