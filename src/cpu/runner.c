#include "cpu/runner.h"

#include "vm/machine_rows.h"

hh_environment hh_environment_of(const hh_draw *draw, hh_stage stage) {
    float share = HH_MAX_MILLION_ITERATIONS * 1e6F / (float)draw->feed.primitive_count;
    uint32_t most_iterations =
        stage == HH_FRAGMENT
            ? HH_MAX_FRAGMENT_ITERATIONS
            : (uint32_t)hh_clamped(share, HH_FEWEST_LOOP_ITERATIONS, HH_MAX_LOOP_ITERATIONS);
    return (hh_environment){draw->uniforms, draw->textures, draw->texture_count, most_iterations};
}

void hh_runner_start(hh_runner *runner, hh_arena *arena, const hh_draw *draw,
                     const hh_code *geometry, hh_diagnostics *diagnostics) {
    *runner = (hh_runner){.draw = draw, .diagnostics = diagnostics};
    hh_machine_start(&runner->vertex, arena, draw->pipeline->compiled->code[HH_VERTEX],
                     hh_environment_of(draw, HH_VERTEX));
    if (!geometry) return;
    hh_machine_start(&runner->geometry, arena, geometry, hh_environment_of(draw, HH_GEOMETRY));
    runner->geometry.observe = hh_runner_observe;
    runner->geometry.context = runner;
}

static void make_room(hh_runner *runner, hh_arena *arena, int words, int invocations) {
    runner->sources = HH_NEW(arena, hh_register *, words);
    const hh_shader *shader = runner->geometry.code->shader;
    runner->vertex_words = words;
    // Odd, or the lanes would all compete for one set of the cache.
    runner->lane_room = shader->max_vertices | 1;
    int rows = HH_FIRST_ROW + runner->lane_room * (invocations < HH_LANES ? invocations : HH_LANES);
    runner->lane_vertices = HH_NEW(arena, uint32_t, rows * words);
    runner->strip_places = HH_NEW(arena, uint16_t, rows);
    runner->chunk.vertices = runner->vertices =
        HH_NEW(arena, uint32_t, invocations * shader->max_vertices * words);
    runner->chunk.indices = runner->indices =
        HH_NEW(arena, uint32_t, invocations * shader->max_vertices * (int)shader->output);
}

void hh_runner_keep(hh_runner *runner, hh_arena *arena, hh_register *source, int words,
                    int invocations) {
    make_room(runner, arena, words, invocations);
    for (int word = 0; word < words; word++) runner->sources[word] = source + word;
}

void hh_runner_keep_outputs(hh_runner *runner, hh_arena *arena, int invocations) {
    const hh_pipeline *pipeline = runner->draw->pipeline;
    make_room(runner, arena, pipeline->columns.count, invocations);
    hh_register **source = runner->sources;
    for (int i = 0; i < pipeline->outputs.count; i++) {
        const hh_variable *output = pipeline->outputs.items[i];
        for (int word = 0; word < output->type->words; word++)
            *source++ = hh_machine_variable(&runner->geometry, output) + word;
    }
}

bool hh_run_or_fail(hh_machine *machine, int lanes, hh_diagnostics *diagnostics) {
    if (hh_machine_run(machine, lanes)) return true;
    return hh_fail_at(
        diagnostics, machine->too_long->place,
        "this loop runs too long (a shader gets %d iterations in all); check that its "
        "condition becomes false",
        (int)machine->environment.most_iterations);
}
