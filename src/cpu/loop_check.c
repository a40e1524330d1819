#include "cpu/loop_check.h"

#include "cpu/fragments.h"
#include "cpu/patches.h"
#include "cpu/runner.h"
#include "cpu/template.h"

// In instructions, each over a batch. Feeding a batch costs about as much as BATCH_WORK of them.
static const double THOROUGH_WORK = 1e7, BATCH_WORK = 500;

typedef struct {
    hh_runner runner;
    hh_machine fragment;
    uint32_t random;
} Checker;

static bool check_template(const hh_draw *draw, hh_diagnostics *diagnostics) {
    hh_arena arena = {0};
    bool ends = !draw->count || !hh_is_planned(draw->pipeline) || draw->pipeline->tessellation ||
                hh_make_template(&arena, draw, &(hh_template){0}, diagnostics);
    hh_arena_free(&arena);
    return ends;
}

// Runs one batch of fragments, and more until `work` is spent.
static bool check_fragments(Checker *checker, double work) {
    hh_machine *fragment = &checker->fragment;
    work += fragment->work;
    do {
        int lanes = hh_load_fragments(fragment, checker->runner.draw, &checker->runner.chunk,
                                      &checker->random);
        fragment->work += 2 * BATCH_WORK;
        if (lanes && !hh_run_or_fail(fragment, lanes, checker->runner.diagnostics)) return false;
    } while (fragment->work < work);
    return true;
}

// Each batch takes its invocations from all over the mesh, so that stopping early leaves no part
// out.
static bool check(Checker *checker, hh_arena *arena, const hh_draw *draw, uint32_t turn,
                  double work, hh_diagnostics *diagnostics) {
    const hh_compiled_stage *stages = draw->pipeline->stages;
    hh_runner *runner = &checker->runner;
    hh_runner_start(runner, arena, draw, stages[HH_GEOMETRY].code, diagnostics);
    hh_machine_start(&checker->fragment, arena, stages[HH_FRAGMENT].code,
                     hh_environment_of(draw, HH_FRAGMENT));
    hh_iterations fragment_iterations = stages[HH_FRAGMENT].iterations;
    if (fragment_iterations == HH_ITERATIONS_UNIFORM &&
        !hh_run_or_fail(&checker->fragment, 1, diagnostics))
        return false;
    bool samples_fragments = fragment_iterations == HH_ITERATIONS_UNKNOWN;
    bool one_proves_all = !samples_fragments && !hh_has_unproven_loops(draw->pipeline);
    if (one_proves_all)
        return hh_is_planned(draw->pipeline) ||
               hh_runner_run(runner, draw->first * hh_invocations_per_primitive(draw), 1, 1);
    if (samples_fragments) hh_runner_keep_outputs(runner, arena, HH_LANES);

    uint32_t invocations = draw->count * hh_invocations_per_primitive(draw);
    uint32_t batches = (invocations + HH_LANES - 1) / HH_LANES;
    for (uint32_t done = 0; done < batches; done++) {
        uint32_t batch = (turn + done) % batches,
                 lanes = (invocations - batch + batches - 1) / batches;
        runner->chunk.vertex_count = runner->chunk.index_count = 0;
        if (!hh_runner_run(runner, draw->first * hh_invocations_per_primitive(draw) + batch,
                           batches, (int)lanes))
            return false;
        if (runner->chunk.index_count && !check_fragments(checker, work / 2 / batches))
            return false;
        runner->vertex.work += BATCH_WORK;
        if (runner->vertex.work + runner->geometry.work + checker->fragment.work > work) break;
    }
    return true;
}

typedef struct {
    bool is_thorough;
    uint32_t turn;
    hh_effort *effort;
    hh_diagnostics *diagnostics;
    bool ends;
} PatchSample;

static bool weigh_first_evaluation(void *context, const hh_draw *draw) {
    PatchSample *sample = context;
    sample->ends = check_template(draw, sample->diagnostics) &&
                   hh_weigh_loops(draw, sample->is_thorough, sample->turn, sample->effort,
                                  sample->diagnostics);
    return false;
}

// Takes one batch of patches after another, until one is not all discarded.
static bool weigh_patches(const hh_draw *draw, PatchSample sample) {
    uint32_t batches = (draw->count + HH_LANES - 1) / HH_LANES;
    hh_draw part = *draw;
    for (uint32_t done = 0; done < batches; done++) {
        uint32_t skipped = (sample.turn + done) % batches * HH_LANES;
        part.first = draw->first + skipped;
        part.count = draw->count - skipped < HH_LANES ? draw->count - skipped : HH_LANES;
        if (!hh_tessellate_draw(&part, weigh_first_evaluation, &sample, sample.diagnostics))
            return sample.ends;
    }
    return true;
}

bool hh_weigh_loops(const hh_draw *draw, bool is_thorough, uint32_t turn, hh_effort *effort,
                    hh_diagnostics *diagnostics) {
    bool has_many_iterations = false;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        has_many_iterations |= draw->pipeline->stages[stage].iterations != HH_ITERATIONS_BOUNDED;
    if (draw->pipeline->tessellation && has_many_iterations)
        return weigh_patches(draw, (PatchSample){is_thorough, turn, effort, diagnostics});
    hh_arena arena = {0};
    Checker checker = {.random = turn};
    bool ends = !draw->count || !has_many_iterations ||
                check(&checker, &arena, draw, turn, is_thorough ? THOROUGH_WORK : 0, diagnostics);
    *effort = (hh_effort){{[HH_VERTEX] = checker.runner.vertex.longest_run,
                           [HH_GEOMETRY] = checker.runner.geometry.longest_run,
                           [HH_FRAGMENT] = checker.fragment.longest_run}};
    hh_arena_free(&arena);
    return ends;
}

bool hh_check_loops(const hh_draw *draw, hh_diagnostics *diagnostics) {
    return check_template(draw, diagnostics) &&
           hh_weigh_loops(draw, true, 0, &(hh_effort){0}, diagnostics);
}
