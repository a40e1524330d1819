#include "cpu/expand.h"

#include "cpu/runner.h"
#include "cpu/template.h"

#include <stdlib.h>

// A chunk is large enough to be worth a draw call, and small enough to stay in the cache.
enum { CHUNK_WORDS = 64 * 1024 };

static bool run_all(hh_arena *arena, const hh_draw *draw, const hh_code *code, const hh_sink *sink,
                    hh_counts *counts, hh_diagnostics *diagnostics) {
    uint32_t per_primitive = hh_invocations_per_primitive(draw),
             invocation = draw->first * per_primitive;
    uint32_t end = invocation + draw->count * per_primitive;
    int full = CHUNK_WORDS / draw->pipeline->columns.count;
    uint32_t room = HH_LANES +
                    (uint32_t)(full / (code->shader->max_vertices + !code->shader->max_vertices)) +
                    1;

    hh_runner runner;
    hh_runner_start(&runner, arena, draw, code, diagnostics);
    if (sink)
        hh_runner_keep_outputs(&runner, arena,
                               (int)(room < end - invocation ? room : end - invocation));
    runner.counts = *counts;
    runner.counts.input_primitives += draw->count;
    hh_runner_share_vertices(&runner, arena);
    bool is_well = true;
    while (invocation < end && is_well) {
        uint32_t lanes = end - invocation < HH_LANES ? end - invocation : HH_LANES;
        is_well = hh_runner_run(&runner, invocation, 1, (int)lanes);
        invocation += lanes;
        if (!is_well || !sink || (invocation < end && runner.chunk.vertex_count < (uint32_t)full))
            continue;
        is_well = !runner.chunk.index_count || sink->take(sink->context, &runner.chunk);
        runner.chunk.vertex_count = runner.chunk.index_count = 0;
    }
    free(runner.shaded);
    *counts = runner.counts;
    return is_well;
}

static bool count_by_template(hh_arena *arena, const hh_draw *draw, hh_counts *counts,
                              hh_diagnostics *diagnostics) {
    hh_template shape;
    if (!hh_make_template(arena, draw, &shape, diagnostics)) return false;
    counts->input_primitives += draw->count;
    hh_count_template(counts, draw, &shape, draw->count * hh_invocations_per_primitive(draw));
    return true;
}

bool hh_expand(const hh_draw *draw, const hh_sink *sink, hh_counts *counts,
               hh_diagnostics *diagnostics) {
    if (!draw->count) return true;
    hh_arena arena = {0};
    const hh_code *code = draw->pipeline->compiled->code[HH_GEOMETRY];
    bool runs_all = sink || hh_output_varies(draw->pipeline);
    if (runs_all) code = hh_code_tuned(&arena, code, sink != NULL);
    bool ran = runs_all ? run_all(&arena, draw, code, sink, counts, diagnostics)
                        : count_by_template(&arena, draw, counts, diagnostics);
    hh_arena_free(&arena);
    return ran;
}

bool hh_run_every_primitive(const hh_draw *draw, hh_diagnostics *diagnostics) {
    hh_arena arena = {0};
    bool ends = run_all(&arena, draw, draw->pipeline->compiled->code[HH_GEOMETRY], NULL,
                        &(hh_counts){0}, diagnostics);
    hh_arena_free(&arena);
    return ends;
}

bool hh_check_every_primitive(const hh_draw *draw, hh_diagnostics *diagnostics) {
    const hh_iterations *iterations = draw->pipeline->compiled->iterations;
    return (iterations[HH_VERTEX] != HH_ITERATIONS_UNKNOWN &&
            iterations[HH_GEOMETRY] != HH_ITERATIONS_UNKNOWN) ||
           hh_run_every_primitive(draw, diagnostics);
}
