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
    // The effort of a plan comes with its template, except after tessellation.
    if (one_proves_all)
        return (hh_is_planned(draw->pipeline) && !draw->pipeline->evaluates) ||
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

// A search through a draw, or through some of the draws that its patches make.
typedef struct {
    double work; // For each of them.
    uint32_t turn;
    hh_effort *effort;
    hh_diagnostics *diagnostics;
    bool ends;
} Search;

static bool search_draw(const Search *search, const hh_draw *draw) {
    hh_arena arena = {0};
    Checker checker = {.random = search->turn};
    bool ends = check(&checker, &arena, draw, search->turn, search->work, search->diagnostics);
    const hh_machine *machines[] = {&checker.runner.vertex, &checker.runner.geometry,
                                    &checker.fragment};
    static const hh_stage stages[] = {HH_VERTEX, HH_GEOMETRY, HH_FRAGMENT};
    for (int i = 0; i < HH_COUNT(stages); i++) {
        double *most = &search->effort->of_stage[stages[i]];
        if (machines[i]->longest_run > *most) *most = machines[i]->longest_run;
    }
    hh_arena_free(&arena);
    return ends;
}

static bool search_first_evaluation(void *context, const hh_draw *draw) {
    Search *search = context;
    search->effort->is_untried = false;
    search->ends = check_template(draw, search->diagnostics) && search_draw(search, draw);
    return false;
}

// Goes to the first of these patches that is not discarded, in steps that double.
static bool search_stretch(Search search, hh_draw part, uint32_t end) {
    for (part.count = 1; part.first < end; part.first += part.count, part.count *= 2) {
        if (part.count > end - part.first) part.count = end - part.first;
        if (!hh_tessellate_draw(&part, search_first_evaluation, &search, search.diagnostics))
            return search.ends;
    }
    return true;
}

// Tries a patch from each stretch of the draw. With no work to spend, one patch is enough.
static bool search_patches(Search search, const hh_draw *draw) {
    // A prime, so that the stretches of a grid do not all start at one side of it.
    enum { MOST_STRETCHES = 61 };
    uint64_t stretches = draw->count < MOST_STRETCHES ? draw->count : MOST_STRETCHES;
    search.work /= (double)stretches;
    search.effort->is_untried = true;
    for (uint32_t i = 0; i < stretches && (search.work || search.effort->is_untried); i++) {
        uint64_t nth = (search.turn + i) % stretches;
        hh_draw part = *draw;
        part.first += (uint32_t)(draw->count * nth / stretches);
        uint32_t end = draw->first + (uint32_t)(draw->count * (nth + 1) / stretches);
        if (!search_stretch(search, part, end)) return false;
    }
    return true;
}

bool hh_weigh_loops(const hh_draw *draw, bool is_thorough, uint32_t turn, hh_effort *effort,
                    hh_diagnostics *diagnostics) {
    hh_iterations worst = HH_ITERATIONS_BOUNDED;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (draw->pipeline->stages[stage].iterations > worst)
            worst = draw->pipeline->stages[stage].iterations;
    *effort = (hh_effort){0};
    if (!draw->count || worst == HH_ITERATIONS_BOUNDED) return true;
    double work = is_thorough && worst == HH_ITERATIONS_UNKNOWN ? THOROUGH_WORK : 0;
    Search search = {work, turn, effort, diagnostics};
    return draw->pipeline->tessellation ? search_patches(search, draw) : search_draw(&search, draw);
}

bool hh_check_loops(const hh_draw *draw, hh_diagnostics *diagnostics) {
    return check_template(draw, diagnostics) &&
           hh_weigh_loops(draw, true, 0, &(hh_effort){0}, diagnostics);
}
