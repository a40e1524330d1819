// Looks for an endless loop on the CPU, where it can be stopped and named.
#include "expand/expand.h"
#include "expand/runner.h"
#include "expand/template.h"

#include <math.h>

// In instructions, each over a batch. Feeding a batch costs about as much as BATCH_WORK of them.
static const double THOROUGH_WORK = 1e7, BATCH_WORK = 500;

typedef struct {
    hh_runner runner;
    hh_machine fragment;
    uint32_t random;
} Checker;

static float next_random(Checker *checker) {
    checker->random = checker->random * 1664525 + 1013904223;
    return (float)(checker->random >> 8) * 0x1p-24F;
}

typedef union {
    uint32_t u;
    float f;
} Word;

// A random point on a random primitive of the chunk.
typedef struct {
    const Word *corners[3];
    float weights[3];
} Sample;

static Sample pick_sample(Checker *checker) {
    const hh_runner *runner = &checker->runner;
    uint32_t corners = runner->geometry.code->shader->output;
    uint32_t primitives = runner->chunk.index_count / corners;
    const uint32_t *indices =
        &runner->chunk.indices[(size_t)(next_random(checker) * (float)primitives) * corners];
    Sample sample;
    for (uint32_t i = 0; i < 3; i++)
        sample.corners[i] =
            (const Word *)&runner->chunk.vertices[(size_t)indices[i < corners ? i : corners - 1] *
                                                  (size_t)runner->vertex_words];
    float s = next_random(checker), t = next_random(checker), flip = s + t > 1;
    sample.weights[0] = fabsf(flip - s);
    sample.weights[1] = fabsf(flip - t);
    sample.weights[2] = 1 - sample.weights[0] - sample.weights[1];
    return sample;
}

static float interpolated(const Sample *sample, int column) {
    float sum = 0;
    for (int i = 0; i < 3; i++) sum += sample->weights[i] * sample->corners[i][column].f;
    return sum;
}

// Returns false for a point outside the view, where no fragment would run.
static bool load_fragment(Checker *checker, int lane) {
    const hh_job *job = checker->fragment.job;
    Sample sample = pick_sample(checker);
    float w = interpolated(&sample, 3), size[3] = {(float)job->width, (float)job->height, 1};
    float window[4] = {[3] = 1 / w};
    for (int i = 0; i < 3; i++) {
        float clip = interpolated(&sample, i);
        if (!(fabsf(clip) < w)) return false;
        window[i] = (clip / w + 1) / 2 * size[i];
        if (i < 2) window[i] = floorf(window[i]) + 0.5F;
    }
    const hh_variables *globals = &checker->fragment.code->shader->globals;
    for (int i = 0; i < globals->count; i++) {
        const hh_variable *input = globals->items[i];
        if (input->storage != HH_INPUT) continue;
        hh_register *target = hh_machine_variable(&checker->fragment, input);
        int column = hh_first_column(job->pipeline, input->source);
        for (int word = 0; word < input->type->words; word++, target++) {
            if (input->system == HH_FRAG_COORD) target->f[lane] = window[word];
            if (input->system == HH_POINT_COORD) target->f[lane] = next_random(checker);
            if (input->system == HH_FRONT_FACING) target->u[lane] = next_random(checker) < 0.5F;
            if (column < 0 || word >= input->source->type->words) continue;
            target->u[lane] = sample.corners[2][column + word].u;
            if (input->interpolation != HH_FLAT && hh_word_kind(input->type, word) == HH_FLOAT)
                target->f[lane] = interpolated(&sample, column + word);
        }
    }
    return true;
}

// Runs one batch of fragments, and more until `work` is spent.
static bool check_fragments(Checker *checker, double work) {
    hh_machine *fragment = &checker->fragment;
    work += fragment->work;
    do {
        int lanes = 0;
        for (int i = 0; i < HH_LANES; i++) lanes += load_fragment(checker, lanes);
        fragment->work += 2 * BATCH_WORK;
        if (lanes && !hh_run_or_fail(fragment, lanes, checker->runner.diagnostics)) return false;
    } while (fragment->work < work);
    return true;
}

// Each batch takes its items from all over the mesh, so that stopping early leaves no part out.
static bool check(Checker *checker, hh_arena *arena, const hh_job *job, uint32_t turn, double work,
                  hh_diagnostics *diagnostics) {
    const struct hh_compiled *compiled = job->pipeline->compiled;
    hh_runner *runner = &checker->runner;
    hh_runner_start(runner, arena, job, compiled->code[HH_GEOMETRY], diagnostics);
    hh_machine_start(&checker->fragment, arena, compiled->code[HH_FRAGMENT], job);
    hh_rounds fragment_rounds = compiled->rounds[HH_FRAGMENT];
    if (fragment_rounds == HH_ROUNDS_UNIFORM && !hh_run_or_fail(&checker->fragment, 1, diagnostics))
        return false;
    bool samples_fragments = fragment_rounds == HH_ROUNDS_UNKNOWN && runner->geometry.code;
    bool one_proves_all = !samples_fragments && compiled->rounds[HH_VERTEX] != HH_ROUNDS_UNKNOWN &&
                          compiled->rounds[HH_GEOMETRY] != HH_ROUNDS_UNKNOWN;
    if (HH_BRIEF || one_proves_all)
        return hh_is_planned(job->pipeline) ||
               hh_runner_run(runner, job->first * hh_items_per_primitive(job), 1, 1);
    if (samples_fragments)
        hh_runner_keep(runner, arena, NULL, job->pipeline->columns.count, HH_LANES);

    uint32_t items = job->count * hh_items_per_primitive(job);
    uint32_t batches = (items + HH_LANES - 1) / HH_LANES;
    for (uint32_t done = 0; done < batches; done++) {
        uint32_t batch = (turn + done) % batches, lanes = (items - batch + batches - 1) / batches;
        runner->chunk.vertex_count = runner->chunk.index_count = 0;
        if (!hh_runner_run(runner, job->first * hh_items_per_primitive(job) + batch, batches,
                           (int)lanes))
            return false;
        if (runner->chunk.index_count && !check_fragments(checker, work / 2 / batches))
            return false;
        runner->vertex.work += BATCH_WORK;
        if (runner->vertex.work + runner->geometry.work + checker->fragment.work > work) break;
    }
    return true;
}

bool hh_weigh_loops(const hh_job *job, bool is_thorough, uint32_t turn, hh_effort *effort,
                    hh_diagnostics *diagnostics) {
    const hh_rounds *rounds = job->pipeline->compiled->rounds;
    bool has_many_rounds = rounds[HH_VERTEX] || rounds[HH_GEOMETRY] || rounds[HH_FRAGMENT];
    hh_arena arena = {0};
    Checker checker = {.random = turn};
    bool ends = !job->count || !has_many_rounds ||
                check(&checker, &arena, job, turn, is_thorough ? THOROUGH_WORK : 0, diagnostics);
    *effort = (hh_effort){{checker.runner.vertex.longest_run, checker.runner.geometry.longest_run,
                           checker.fragment.longest_run}};
    hh_arena_free(&arena);
    return ends;
}

bool hh_check_loops(const hh_job *job, hh_diagnostics *diagnostics) {
    hh_arena arena = {0};
    bool ends = !job->count || !hh_is_planned(job->pipeline) ||
                hh_make_template(&arena, job, &(hh_template){0}, diagnostics);
    hh_arena_free(&arena);
    return ends && hh_weigh_loops(job, true, 0, &(hh_effort){0}, diagnostics);
}
