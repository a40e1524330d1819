#include "expand/causes.h"

hh_causes hh_take_snapshot(hh_snapshot *snapshot, const hh_job *job) {
    const hh_program *program = job->pipeline->program;
    hh_causes changed = 0;
    if (snapshot->pipeline_serial != job->pipeline_serial ||
        snapshot->feed_serial != job->feed_serial) {
        hh_arena_free(&snapshot->arena);
        snapshot->uniforms = HH_NEW(&snapshot->arena, uint32_t, program->uniform_words);
        snapshot->pipeline_serial = job->pipeline_serial;
        snapshot->feed_serial = job->feed_serial;
        changed = HH_ALL_CAUSES;
    }
    for (int i = 0; i < job->texture_count; i++) {
        if (snapshot->texture_serials[i] != job->textures[i].serial) changed |= HH_MESH_CAUSE;
        snapshot->texture_serials[i] = job->textures[i].serial;
    }
    for (int i = 0; i < program->uniforms.count; i++) {
        const hh_variable *uniform = program->uniforms.items[i];
        for (int word = uniform->offset; word < uniform->offset + uniform->type->words; word++) {
            if (snapshot->uniforms[word] != job->uniforms[word]) changed |= hh_uniform_cause(i);
            snapshot->uniforms[word] = job->uniforms[word];
        }
    }
    return changed;
}
