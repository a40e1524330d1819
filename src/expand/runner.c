#include "expand/runner.h"

#include "expand/machine_rows.h"

void hh_runner_start(hh_runner *runner, hh_arena *arena, const hh_job *job, const hh_code *geometry,
                     hh_diagnostics *diagnostics) {
    *runner = (hh_runner){.diagnostics = diagnostics};
    hh_machine_start(&runner->vertex, arena, job->pipeline->compiled->code[HH_VERTEX], job);
    if (!geometry) return;
    hh_machine_start(&runner->geometry, arena, geometry, job);
    runner->geometry.observe = hh_runner_observe;
    runner->geometry.context = runner;
}

static void make_room(hh_runner *runner, hh_arena *arena, int words, int items) {
    runner->sources = HH_NEW(arena, hh_register *, words);
    const hh_shader *shader = runner->geometry.code->shader;
    runner->vertex_words = words;
    // Odd, or the lanes would all compete for one set of the cache.
    runner->lane_room = shader->max_vertices | 1;
    int rows = HH_FIRST_ROW + runner->lane_room * (items < HH_LANES ? items : HH_LANES);
    runner->lane_vertices = HH_NEW(arena, uint32_t, rows * words);
    runner->strip_places = HH_NEW(arena, uint16_t, rows);
    runner->chunk.vertices = runner->vertices =
        HH_NEW(arena, uint32_t, items * shader->max_vertices * words);
    runner->chunk.indices = runner->indices =
        HH_NEW(arena, uint32_t, items * shader->max_vertices * (int)shader->output);
}

void hh_runner_keep(hh_runner *runner, hh_arena *arena, hh_register *source, int words, int items) {
    make_room(runner, arena, words, items);
    for (int word = 0; word < words; word++) runner->sources[word] = source + word;
}

void hh_runner_keep_outputs(hh_runner *runner, hh_arena *arena, int items) {
    const hh_pipeline *pipeline = runner->vertex.job->pipeline;
    make_room(runner, arena, pipeline->columns.count, items);
    hh_register **source = runner->sources;
    for (int i = 0; i < pipeline->outputs.count; i++) {
        const hh_variable *output = pipeline->outputs.items[i];
        for (int word = 0; word < output->type->words; word++)
            *source++ = hh_machine_variable(&runner->geometry, output) + word;
    }
}

bool hh_run_or_fail(hh_machine *machine, int lanes, hh_diagnostics *diagnostics) {
    if (hh_machine_run(machine, lanes)) return true;
    return hh_fail_at(diagnostics, machine->too_long->place,
                      "this loop runs too long (a shader gets %d rounds in all); check that its "
                      "condition becomes false",
                      (int)machine->most_rounds);
}
