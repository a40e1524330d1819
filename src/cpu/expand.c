#include "cpu/expand.h"

#include "cpu/patches.h"
#include "cpu/runner.h"
#include "cpu/template.h"
#include "vm/machine_rows.h"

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

static void count_plain(const hh_draw *draw, double primitives, hh_counts *counts) {
    int corners = hh_output_primitive(draw).corners;
    counts->input_primitives += draw->count;
    if (primitives) hh_count_invocations(counts, primitives, corners, corners, 1);
}

// A mesh of the tessellator's is small, and uses every vertex. So it is its own chunk.
static bool evaluate_whole(hh_arena *arena, const hh_draw *draw, const hh_sink *sink,
                           hh_diagnostics *diagnostics) {
    hh_runner runner;
    hh_runner_start(&runner, arena, draw, NULL, diagnostics);
    hh_runner_keep_outputs(&runner, arena, 0);
    size_t words = (size_t)runner.vertex_words;
    uint32_t *rows = HH_NEW(arena, uint32_t, (HH_FIRST_ROW + draw->feed.vertex_count) * words);
    if (!hh_runner_shade_all(&runner, rows, runner.sources, runner.vertex_words))
        return hh_report_long_loop(&runner.vertex, diagnostics);
    hh_chunk chunk = {rows + HH_FIRST_ROW * words, draw->feed.vertex_count, draw->feed.indices,
                      draw->count * (uint32_t)draw->feed.primitive.corners};
    return sink->take(sink->context, &chunk);
}

typedef struct {
    const hh_sink *sink;
    hh_counts *counts;
    hh_diagnostics *diagnostics;
} Expansion;

static bool expand_evaluation(void *context, const hh_draw *draw) {
    const Expansion *expansion = context;
    return hh_expand(draw, expansion->sink, expansion->counts, expansion->diagnostics);
}

static bool expand_patches(const hh_draw *draw, Expansion expansion) {
    double inputs = expansion.counts->input_primitives + draw->count;
    bool ran;
    if (expansion.sink || draw->pipeline->chain.count) {
        ran = hh_tessellate_draw(draw, expand_evaluation, &expansion, expansion.diagnostics);
    } else {
        hh_patch_sizes sizes;
        ran = hh_measure_patches(draw, &sizes, expansion.diagnostics);
        count_plain(draw, sizes.primitives, expansion.counts);
    }
    expansion.counts->input_primitives = inputs;
    return ran;
}

bool hh_expand(const hh_draw *draw, const hh_sink *sink, hh_counts *counts,
               hh_diagnostics *diagnostics) {
    if (!draw->count) return true;
    if (draw->pipeline->tessellation)
        return expand_patches(draw, (Expansion){sink, counts, diagnostics});
    const hh_amplifier *amplifier = hh_amplifier_of(draw->pipeline);
    hh_arena arena = {0};
    bool ran;
    if (!amplifier && (!sink || (draw->pipeline->evaluates && hh_is_whole_mesh(draw)))) {
        count_plain(draw, draw->count, counts);
        ran = !sink || evaluate_whole(&arena, draw, sink, diagnostics);
    } else if (sink || hh_output_varies(draw->pipeline)) {
        const hh_code *code =
            amplifier ? hh_code_tuned(&arena, amplifier->stage->code, sink != NULL) : NULL;
        ran = run_all(&arena, draw, code, sink, counts, diagnostics);
    } else {
        ran = count_by_template(&arena, draw, counts, diagnostics);
    }
    hh_arena_free(&arena);
    return ran;
}

static bool run_evaluation(void *diagnostics, const hh_draw *draw) {
    return hh_run_every_primitive(draw, diagnostics);
}

bool hh_run_every_primitive(const hh_draw *draw, hh_diagnostics *diagnostics) {
    if (draw->pipeline->tessellation)
        return hh_tessellate_draw(draw, run_evaluation, diagnostics, diagnostics);
    hh_arena arena = {0};
    bool ends = run_all(&arena, draw, draw->pipeline->stages[HH_GEOMETRY].code, NULL,
                        &(hh_counts){0}, diagnostics);
    hh_arena_free(&arena);
    return ends;
}
