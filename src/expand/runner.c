#include "expand/runner.h"

void hh_runner_start(hh_runner *runner, hh_arena *arena, const hh_job *job, const hh_code *geometry,
                     hh_diagnostics *diagnostics) {
    *runner = (hh_runner){.diagnostics = diagnostics};
    hh_machine_start(&runner->vertex, arena, job->pipeline->compiled->code[HH_VERTEX], job);
    if (!geometry) return;
    hh_machine_start(&runner->geometry, arena, geometry, job);
    runner->geometry.observe = hh_runner_observe;
    runner->geometry.context = runner;
    runner->strip_places = HH_NEW(arena, uint16_t, HH_LANES * geometry->shader->max_vertices);
}

void hh_runner_keep(hh_runner *runner, hh_arena *arena, const hh_register *source, int words,
                    int items) {
    runner->sources = HH_NEW(arena, const hh_register *, words);
    const hh_variables *outputs = &runner->vertex.job->pipeline->outputs;
    for (int word = 0; source && word < words; word++) runner->sources[word] = source + word;
    for (int i = 0, word = 0; !source && i < outputs->count; i++)
        for (int j = 0; j < outputs->items[i]->type->words; j++)
            runner->sources[word++] = hh_machine_variable(&runner->geometry, outputs->items[i]) + j;

    const hh_shader *shader = runner->geometry.code->shader;
    runner->vertex_words = words;
    // An odd number of cache lines, or the lanes would all compete for one set of the cache.
    runner->lane_words = ((shader->max_vertices * words + 15) / 16 | 1) * 16;
    runner->lane_vertices =
        HH_NEW(arena, uint32_t, runner->lane_words * (items < HH_LANES ? items : HH_LANES));
    runner->chunk.vertices = runner->vertices =
        HH_NEW(arena, uint32_t, items * shader->max_vertices * words);
    runner->chunk.indices = runner->indices =
        HH_NEW(arena, uint32_t, items * shader->max_vertices * (int)shader->output);
}

bool hh_run_or_fail(hh_machine *machine, int lanes, hh_diagnostics *diagnostics) {
    if (hh_machine_run(machine, lanes)) return true;
    if (HH_BRIEF) return hh_needs_full_build(diagnostics);
    return hh_fail_at(diagnostics, machine->too_long->place,
                      "this loop runs too long (a shader gets %d rounds in all); check that its "
                      "condition becomes false",
                      (int)machine->most_rounds);
}
