#include "cpu/template.h"

#include "cpu/expand.h"
#include "cpu/runner.h"

typedef struct {
    hh_runner runner;
    const hh_plan *plan;
    hh_register *vertex;
    uint32_t *emits_before; // By seek.
} Recorder;

// The GPU runs only the latest iteration of a loop that seeks, so each iteration forgets the emits
// of the one before it, and records the state that it starts from.
static void record(void *context, const hh_site *site) {
    Recorder *recorder = context;
    uint32_t *emits = recorder->vertex->u;
    hh_runner_observe(&recorder->runner, site);
    if (site->kind == HH_AT_EMIT) ++*emits;
    if (site->kind != HH_AT_LOOP && site->kind != HH_AT_ITERATION) return;

    const hh_seek *seek = hh_seek_of(recorder->plan, site->node);
    uint32_t *emits_before = &recorder->emits_before[seek - recorder->plan->seeks.items];
    hh_register *target = recorder->vertex + seek->first_word;
    if (seek->method == HH_SEEK_BY_CATCHING_UP)
        target->u[0] = site->kind == HH_AT_LOOP ? ~0U : target->u[0] + 1;
    if (site->kind == HH_AT_LOOP) {
        *emits_before = *emits;
        return;
    }
    *emits = *emits_before;
    const hh_machine *machine = &recorder->runner.geometry;
    for (int i = 0; i < seek->carried.count; i++) {
        const hh_variable *variable = seek->carried.items[i];
        const hh_scope *local = site->scope;
        while (local && local->variable != variable) local = local->outer;
        const hh_register *value = local ? machine->registers + local->first_register
                                         : hh_machine_variable(machine, variable);
        for (int word = 0; word < variable->type->words; word++) target++->u[0] = value[word].u[0];
    }
}

static bool run_first_invocation(hh_arena *arena, const hh_draw *draw, hh_template *out,
                                 hh_diagnostics *diagnostics) {
    const hh_amplifier *amplifier = hh_amplifier_of(draw->pipeline);
    const hh_plan *plan = &amplifier->plan;
    Recorder recorder = {
        .plan = plan,
        .vertex = HH_NEW(arena, hh_register, plan->vertex_words),
        .emits_before = HH_NEW(arena, uint32_t, plan->seeks.count),
    };
    hh_runner *runner = &recorder.runner;
    hh_runner_start(runner, arena, draw, amplifier->plan_code, diagnostics);
    hh_runner_keep(runner, arena, recorder.vertex, plan->vertex_words, 1);
    runner->geometry.observe = record;
    runner->geometry.context = &recorder;
    bool ends = hh_runner_run(runner, draw->first * hh_invocations_per_primitive(draw), 1, 1);
    *out = (hh_template){
        runner->chunk,
        runner->counts.most_asked,
        (int)runner->counts.output_primitives,
        {{[HH_VERTEX] = runner->vertex.longest_run, [HH_GEOMETRY] = runner->geometry.longest_run}}};
    return ends;
}

bool hh_make_template(hh_arena *arena, const hh_draw *draw, hh_template *out,
                      hh_diagnostics *diagnostics) {
    if (!hh_takes_strategy(draw->pipeline, HH_PLAN_AFTER_EARLY_EXITS))
        return run_first_invocation(arena, draw, out, diagnostics);
    // A loop that is endless behind an early exit is a fault only if some invocation gets there. If
    // none does, the empty template is the right one.
    return run_first_invocation(arena, draw, out, &(hh_diagnostics){.arena = arena}) ||
           hh_run_every_primitive(draw, diagnostics);
}

void hh_count_template(hh_counts *counts, const hh_draw *draw, const hh_template *shape,
                       double invocations) {
    if (invocations)
        hh_count_invocations(counts, invocations, hh_max_vertices(draw), shape->asked, shape->made);
}
