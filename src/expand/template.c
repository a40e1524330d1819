#include "expand/template.h"

#include "expand/runner.h"

typedef struct {
    hh_runner runner;
    const hh_plan *plan;
    hh_register *vertex;
    uint32_t *emits_before; // By seek.
} Recorder;

// The GPU runs only the latest round of a loop that seeks, so each round forgets the emits of the
// one before it, and records the state that it starts from.
static void record(void *context, const hh_site *site) {
    Recorder *recorder = context;
    uint32_t *emits = recorder->vertex->u;
    hh_runner_observe(&recorder->runner, site);
    if (site->kind == HH_AT_EMIT) ++*emits;
    if (site->kind == HH_AT_LOOP) recorder->emits_before[site->node->seek - 1] = *emits;
    if (site->kind != HH_AT_ROUND) return;

    *emits = recorder->emits_before[site->node->seek - 1];
    const hh_seek *seek = &recorder->plan->seeks.items[site->node->seek - 1];
    const hh_machine *machine = &recorder->runner.geometry;
    hh_register *target = recorder->vertex + seek->first_word;
    for (int i = 0; i < seek->carried.count; i++) {
        const hh_variable *variable = seek->carried.items[i];
        const hh_scope *local = site->scope;
        while (local && local->variable != variable) local = local->outer;
        const hh_register *value = local ? machine->registers + local->first_register
                                         : hh_machine_variable(machine, variable);
        for (int word = 0; word < variable->type->words; word++) target++->u[0] = value[word].u[0];
    }
}

bool hh_make_template(hh_arena *arena, const hh_job *job, hh_chunk *shape, hh_counts *counts,
                      hh_diagnostics *diagnostics) {
    const struct hh_compiled *compiled = job->pipeline->compiled;
    Recorder recorder = {
        .plan = &compiled->plan,
        .vertex = HH_NEW(arena, hh_register, compiled->plan.vertex_words),
        .emits_before = HH_NEW(arena, uint32_t, compiled->plan.seeks.count),
    };
    hh_runner *runner = &recorder.runner;
    hh_runner_start(runner, arena, job, compiled->code[HH_GEOMETRY], diagnostics);
    hh_runner_keep(runner, arena, recorder.vertex, compiled->plan.vertex_words, 1);
    runner->geometry.observe = record;
    runner->geometry.context = &recorder;
    uint32_t per_primitive = hh_items_per_primitive(job);
    if (!hh_runner_run(runner, job->first * per_primitive, 1, 1)) return false;
    *shape = runner->chunk;
    counts->input_primitives += job->count;
    hh_count_items(counts, job->count * per_primitive, runner->geometry.code->shader->max_vertices,
                   runner->counts.most_asked, (int)runner->counts.output_primitives);
    return true;
}
