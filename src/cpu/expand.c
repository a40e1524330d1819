#include "cpu/expand.h"

#include "cpu/runner.h"
#include "cpu/template.h"

#include <stdlib.h>

// A chunk is large enough to be worth a draw call, and small enough to stay in the cache.
enum { CHUNK_WORDS = 64 * 1024 };

// `code` is that of the geometry shader, or NULL for a plain program.
static bool run_all(hh_arena *arena, const hh_draw *draw, const hh_code *code, const hh_sink *sink,
                    hh_counts *counts, hh_diagnostics *diagnostics) {
    uint32_t per_primitive = hh_invocations_per_primitive(draw),
             invocation = draw->first * per_primitive;
    uint32_t end = invocation + draw->count * per_primitive;
    int max_vertices = hh_max_vertices(draw);
    uint32_t room = HH_LANES + (uint32_t)(CHUNK_WORDS / draw->pipeline->columns.count /
                                          (max_vertices + !max_vertices));

    hh_runner runner;
    hh_runner_start(&runner, arena, draw, code, diagnostics);
    if (sink)
        hh_runner_keep_outputs(&runner, arena,
                               (int)(room < end - invocation ? room : end - invocation));
    runner.counts = *counts;
    runner.counts.input_primitives += draw->count;
    if (code) hh_runner_share_vertices(&runner, arena);
    bool is_well = true;
    while (invocation < end && is_well) {
        uint32_t lanes = end - invocation < HH_LANES ? end - invocation : HH_LANES;
        is_well = hh_runner_run(&runner, invocation, 1, (int)lanes);
        invocation += lanes;
        if (!is_well || !sink || (invocation < end && hh_runner_has_room(&runner))) continue;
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

static bool count_plain(const hh_draw *draw, hh_counts *counts) {
    int corners = draw->feed.primitive.corners;
    counts->input_primitives += draw->count;
    hh_count_invocations(counts, draw->count, corners, corners, 1);
    return true;
}

bool hh_expand(const hh_draw *draw, const hh_sink *sink, hh_counts *counts,
               hh_diagnostics *diagnostics) {
    if (!draw->count) return true;
    const hh_amplifier *amplifier = hh_amplifier_of(draw->pipeline);
    hh_arena arena = {0};
    bool ran;
    if (sink || hh_output_varies(draw->pipeline)) {
        const hh_code *code =
            amplifier ? hh_code_tuned(&arena, amplifier->stage->code, sink != NULL) : NULL;
        ran = run_all(&arena, draw, code, sink, counts, diagnostics);
    } else {
        ran = amplifier ? count_by_template(&arena, draw, counts, diagnostics)
                        : count_plain(draw, counts);
    }
    hh_arena_free(&arena);
    return ran;
}

bool hh_run_every_primitive(const hh_draw *draw, hh_diagnostics *diagnostics) {
    hh_arena arena = {0};
    bool ends = run_all(&arena, draw, draw->pipeline->stages[HH_GEOMETRY].code, NULL,
                        &(hh_counts){0}, diagnostics);
    hh_arena_free(&arena);
    return ends;
}
