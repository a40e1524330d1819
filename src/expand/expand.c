#include "expand/expand.h"

#include "expand/runner.h"
#include "expand/template.h"

#include <stdlib.h>

// A chunk is large enough to be worth a draw call, and small enough to stay in the cache.
enum { CHUNK_WORDS = 64 * 1024 };

static bool run_all(hh_arena *arena, const hh_job *job, const hh_code *code, const hh_sink *sink,
                    hh_counts *counts, hh_diagnostics *diagnostics) {
    uint32_t per_primitive = hh_items_per_primitive(job), item = job->first * per_primitive;
    uint32_t end = item + job->count * per_primitive;
    int full = CHUNK_WORDS / job->pipeline->columns.count;
    uint32_t room = HH_LANES +
                    (uint32_t)(full / (code->shader->max_vertices + !code->shader->max_vertices)) +
                    1;

    hh_runner runner;
    hh_runner_start(&runner, arena, job, code, diagnostics);
    if (sink) hh_runner_keep_outputs(&runner, arena, (int)(room < end - item ? room : end - item));
    runner.counts = *counts;
    runner.counts.input_primitives += job->count;
    hh_runner_share_vertices(&runner, arena);
    bool is_well = true;
    while (item < end && is_well) {
        uint32_t lanes = end - item < HH_LANES ? end - item : HH_LANES;
        is_well = hh_runner_run(&runner, item, 1, (int)lanes);
        item += lanes;
        if (!is_well || !sink || (item < end && runner.chunk.vertex_count < (uint32_t)full))
            continue;
        is_well = !runner.chunk.index_count || sink->take(sink->context, &runner.chunk);
        runner.chunk.vertex_count = runner.chunk.index_count = 0;
    }
    free(runner.shaded);
    *counts = runner.counts;
    return is_well;
}

static bool count_by_template(hh_arena *arena, const hh_job *job, hh_counts *counts,
                              hh_diagnostics *diagnostics) {
    hh_template shape;
    if (!hh_make_template(arena, job, &shape, diagnostics)) return false;
    counts->input_primitives += job->count;
    hh_count_template(counts, job, &shape, job->count * hh_items_per_primitive(job));
    return true;
}

bool hh_expand(const hh_job *job, const hh_sink *sink, hh_counts *counts,
               hh_diagnostics *diagnostics) {
    if (!job->count) return true;
    hh_arena arena = {0};
    const hh_code *code = job->pipeline->compiled->code[HH_GEOMETRY];
    bool runs_all = sink || hh_output_varies(job->pipeline);
    if (runs_all) code = hh_code_tuned(&arena, code, sink != NULL);
    bool ran = runs_all ? run_all(&arena, job, code, sink, counts, diagnostics)
                        : count_by_template(&arena, job, counts, diagnostics);
    hh_arena_free(&arena);
    return ran;
}

bool hh_run_every_primitive(const hh_job *job, hh_diagnostics *diagnostics) {
    hh_arena arena = {0};
    bool ends = run_all(&arena, job, job->pipeline->compiled->code[HH_GEOMETRY], NULL,
                        &(hh_counts){0}, diagnostics);
    hh_arena_free(&arena);
    return ends;
}

bool hh_check_every_primitive(const hh_job *job, hh_diagnostics *diagnostics) {
    const hh_rounds *rounds = job->pipeline->compiled->rounds;
    return (rounds[HH_VERTEX] != HH_ROUNDS_UNKNOWN && rounds[HH_GEOMETRY] != HH_ROUNDS_UNKNOWN) ||
           hh_run_every_primitive(job, diagnostics);
}
