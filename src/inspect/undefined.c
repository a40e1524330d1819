// Finds the undefined operations that reach an output. The executor runs a batch as usual, and
// notes those that it meets. It then runs the batch again with what a real driver might give in
// their place. Only those that change the output are reported, so guarded and harmless ones are
// not.
#include "analysis/unset.h"
#include "cpu/fragments.h"
#include "cpu/runner.h"
#include "inspect/explainer.h"
#include "inspect/undefined_cases.h"

#include <math.h>

// In instructions, each over a batch.
static const double WORK = 2e6;
enum { LEAST_FRAGMENT_BATCHES = 64, MOST_WARNINGS = 8 };

// One place in the text, however often it is inlined.
typedef struct {
    const hh_site *site;
    const hh_undefined_case *of; // NULL for a value that is never set.
    bool is_settled;             // It is reported, or not ours to report.
    int number;                  // Among those that the batch has met, from 1; or 0.
    bool has_example;
    hh_evaluation example;
} Suspect;

typedef HH_LIST(double) Output;

typedef struct {
    hh_explainer *explainer;
    hh_pipeline pipeline; // With code that watches.
    hh_draw draw;
    hh_runner runner;
    hh_machine fragment;
    hh_diagnostics failures;
    Suspect *suspects; // A hash table.
    size_t room;
    double work;
    int warnings;

    // The batch: invocations that lie `stride` apart, or else the fragment machine's lanes.
    bool is_fragments;
    uint32_t first_invocation, stride;
    int lanes;
    HH_LIST(Suspect *) met;
    Output usual, changed;
} Sanitiser;

// A run of some lanes of the batch, in which a run of `met` takes one of its other results.
typedef struct {
    Sanitiser *sanitiser;
    int first_lane, lanes;
    int first_suspect, suspects;
    int other;
} Trial;

// Watching

static const void *key_of(const hh_site *site) {
    return site->variable ? (const void *)site->variable : site->node;
}

static Suspect *suspect_at(const Sanitiser *s, const hh_site *site) {
    size_t slot = (uintptr_t)key_of(site) / sizeof(void *) % s->room;
    while (s->suspects[slot].site && key_of(s->suspects[slot].site) != key_of(site))
        slot = (slot + 1) % s->room;
    return &s->suspects[slot];
}

static void meet(Sanitiser *s, Suspect *suspect) {
    if (suspect->number) return;
    HH_PUSH(s->explainer->arena, s->met, suspect);
    suspect->number = s->met.count;
}

static void replace(hh_machine *machine, int reg, int lane, hh_kind kind, double value) {
    hh_widen(machine, reg);
    hh_set_uniformity(machine, reg, HH_VARIES);
    machine->registers[reg].u[lane] = hh_value_word(kind, value);
}

static void replace_unset(hh_machine *machine, const hh_site *site, int other) {
    const hh_type *type = site->variable ? site->variable->type : site->node->type;
    for (int word = 0; word < type->words; word++) {
        hh_kind kind = hh_word_kind(type, word);
        double garbage = kind == HH_FLOAT ? NAN : kind == HH_BOOL ? 1 : 7;
        hh_set_same(machine, site->value + word, hh_value_word(kind, other ? 1 : garbage));
    }
    machine->work += type->words;
}

static void watch(const Trial *trial, hh_machine *machine, const hh_site *site) {
    if (site->kind != HH_AT_RESULT && site->kind != HH_AT_UNSET) return;
    Sanitiser *s = trial->sanitiser;
    Suspect *suspect = suspect_at(s, site);
    if (suspect->is_settled) return;
    int place = suspect->number - 1 - trial->first_suspect;
    // A changed result may make a later operation undefined, as an index of -1 does.
    bool is_consequence = trial->suspects && suspect->of && !suspect->number;
    bool is_changed = is_consequence || (place >= 0 && place < trial->suspects);
    if (trial->suspects && !is_changed) return;
    if (!suspect->of) {
        meet(s, suspect);
        if (is_changed) replace_unset(machine, site, trial->other);
        return;
    }
    const hh_type *type = site->node->type;
    int first = s->is_fragments ? trial->first_lane : 0;
    int end = s->is_fragments ? first + trial->lanes : machine->lanes;
    machine->work += (end - first) * type->words;
    for (int lane = first; lane < end; lane++) {
        for (int i = 0; i < type->words && hh_lane(machine, HH_MASK_REGISTER, lane); i++) {
            hh_evaluation e;
            if (!hh_evaluate_case(suspect->of, machine, site, lane, i, &e)) continue;
            if (!is_changed) {
                meet(s, suspect);
                return;
            }
            if (e.others[trial->other] != e.result && !suspect->has_example) {
                suspect->example = e;
                suspect->has_example = true;
            }
            replace(machine, site->value + i, lane, type->kind, e.others[trial->other]);
        }
    }
}

static void watch_vertex(void *trial, const hh_site *site) {
    watch(trial, &((Trial *)trial)->sanitiser->runner.vertex, site);
}

static void watch_geometry(void *trial, const hh_site *site) {
    hh_runner *runner = &((Trial *)trial)->sanitiser->runner;
    watch(trial, &runner->geometry, site);
    hh_runner_observe(runner, site);
}

static void watch_fragment(void *trial, const hh_site *site) {
    watch(trial, &((Trial *)trial)->sanitiser->fragment, site);
}

// Running

static void list_vertices(const Sanitiser *s, Output *output) {
    const hh_explainer *explainer = s->explainer;
    const hh_chunk *chunk = &s->runner.chunk;
    const hh_pipeline *pipeline = &s->pipeline;
    uint32_t corners = (uint32_t)explainer->output.corners;
    for (uint32_t at = 0; at < chunk->index_count; at++) {
        const uint32_t *words =
            chunk->vertices + (size_t)chunk->indices[at] * pipeline->columns.count;
        for (int i = 0, column = 0; i < pipeline->outputs.count; i++) {
            const hh_variable *each = pipeline->outputs.items[i];
            // A flat value is taken from a primitive's last vertex alone.
            bool counts = explainer->matters[i] &&
                          (each->interpolation != HH_FLAT || at % corners == corners - 1);
            for (int word = 0; word < each->type->words; word++, column++)
                if (counts)
                    HH_PUSH(explainer->arena, *output,
                            hh_word_value(pipeline->columns.items[column].kind, words[column]));
        }
    }
}

// As the picture has them: in 255 steps, with NaN as 0, and with an alpha only if it is blended.
static void list_fragments(const Trial *trial, Output *output) {
    const Sanitiser *s = trial->sanitiser;
    const hh_machine *machine = &s->fragment;
    const hh_variables *globals = &machine->code->shader->globals;
    int channels = s->draw.state.blend == HH_BLEND_NONE ? 3 : 4;
    for (int lane = trial->first_lane; lane < trial->first_lane + trial->lanes; lane++) {
        bool is_kept = hh_lane(machine, HH_MASK_REGISTER, lane);
        HH_PUSH(s->explainer->arena, *output, is_kept);
        for (int i = 0; is_kept && i < globals->count; i++) {
            const hh_variable *each = globals->items[i];
            if (each->storage != HH_OUTPUT || !each->is_written) continue;
            for (int word = 0; word < each->type->words && word < channels; word++) {
                uint32_t bits = hh_lane(machine, machine->code->homes.items[each->id] + word, lane);
                float value = (float)hh_word_value(hh_word_kind(each->type, word), bits);
                HH_PUSH(s->explainer->arena, *output, rint(hh_clamped(value, 0, 1) * 255));
            }
        }
    }
}

static double work_done(const Sanitiser *s) {
    return s->work + s->runner.vertex.work + s->runner.geometry.work + s->fragment.work;
}

// Returns false if a loop does not end.
static bool run(Trial *trial) {
    Sanitiser *s = trial->sanitiser;
    hh_runner *runner = &s->runner;
    runner->vertex.context = runner->geometry.context = s->fragment.context = trial;
    if (s->is_fragments) return hh_machine_run(&s->fragment, s->lanes);
    runner->chunk.vertex_count = runner->chunk.index_count = 0;
    bool ends = hh_runner_run(runner, s->first_invocation + (uint32_t)trial->first_lane * s->stride,
                              s->stride, trial->lanes);
    // Gathering also clears what a run that stopped has emitted.
    if (!ends && runner->geometry.code) hh_runner_gather(runner);
    s->work += 8 * trial->lanes;
    return ends;
}

static void list_output(const Trial *trial, Output *output) {
    output->count = 0;
    if (trial->sanitiser->is_fragments)
        list_fragments(trial, output);
    else
        list_vertices(trial->sanitiser, output);
    trial->sanitiser->work += output->count / 4.0;
}

static bool run_as_usual(Trial trial) {
    trial.suspects = 0;
    if (!run(&trial)) return false;
    if (trial.sanitiser->met.count) list_output(&trial, &trial.sanitiser->usual);
    return true;
}

// Against the latest usual run, which must have been of the same lanes.
static bool changes_output(Trial trial) {
    Sanitiser *s = trial.sanitiser;
    for (trial.other = 0; trial.other < HH_OTHER_RESULTS; trial.other++) {
        if (!run(&trial)) return true;
        list_output(&trial, &s->changed);
        if (s->changed.count != s->usual.count) return true;
        for (int i = 0; i < s->usual.count; i++) {
            double a = s->usual.items[i], b = s->changed.items[i];
            double slack = s->is_fragments ? 1 : 1e-5 * (1 + fmin(fabs(a), fabs(b)));
            if (a != b && !(fabs(a - b) <= slack) && !(isnan(a) && isnan(b))) return true;
        }
    }
    return false;
}

// Reporting

static void say_unset(hh_explainer *explainer, const hh_site *site, int primitive) {
    static const char differs[] = "here it is 0, but real drivers differ";
    const hh_variable *variable = site->variable;
    if (!variable)
        hh_say(explainer, "undefined", primitive, site->node->function->place,
               "'%s' can end with no return, which leaves its result undefined; %s",
               site->node->function->name, differs);
    else if (variable->storage == HH_PARAMETER)
        hh_say(explainer, "undefined", primitive, variable->place,
               "'%s' is an out parameter, so it has no value until it is set; %s; set it on every "
               "path, or make it inout",
               variable->name, differs);
    else if (!variable->is_written)
        hh_say(explainer, "unset", primitive, variable->place,
               "'%s' is never given a value; %s; assign to it%s", variable->name, differs,
               variable->storage == HH_GLOBAL ? ", or declare it as a uniform" : "");
    else if (variable->system == HH_FRAG_DEPTH)
        hh_say(explainer, "undefined", primitive, variable->place,
               "gl_FragDepth is set for only some fragments; here the others keep their depth, but "
               "real drivers differ; set it to gl_FragCoord.z first");
    else
        hh_say(explainer, "undefined", primitive, variable->place,
               "'%s'%s is used before it is given a value; %s; set it first", variable->name,
               variable->type->words > 1 ? ", or a part of it," : "", differs);
}

// Takes its example from the first lane whose output changes.
static void report(Trial trial) {
    Sanitiser *s = trial.sanitiser;
    Suspect *suspect = s->met.items[trial.first_suspect];
    while (trial.lanes > 1) {
        Trial half = trial;
        half.lanes /= 2;
        bool changes = run_as_usual(half) && changes_output(half);
        if (!changes) trial.first_lane += half.lanes;
        trial.lanes = changes ? half.lanes : trial.lanes - half.lanes;
    }
    suspect->has_example = false;
    run_as_usual(trial);
    changes_output(trial);
    uint32_t invocation = s->first_invocation + (uint32_t)trial.first_lane * s->stride;
    int primitive =
        s->is_fragments ? -1 : (int)(invocation / hh_invocations_per_primitive(&s->draw));
    if (suspect->of)
        hh_say(s->explainer, suspect->of->kind, primitive, suspect->site->node->place, "%s",
               hh_describe_case(s->explainer->arena, suspect->of, &suspect->example));
    else
        say_unset(s->explainer, suspect->site, primitive);
    suspect->is_settled = true;
    s->warnings++;
    run_as_usual((Trial){s, .lanes = s->lanes});
}

// Most batches have no change at all, so the suspects are tried together and then by halves.
static void try_suspects(Sanitiser *s, int first, int count) {
    Trial trial = {s, .lanes = s->lanes, .first_suspect = first, .suspects = count};
    if (!count || s->warnings == MOST_WARNINGS || !changes_output(trial)) return;
    if (count == 1) {
        report(trial);
        return;
    }
    try_suspects(s, first, count / 2);
    try_suspects(s, first + count / 2, count - count / 2);
}

static bool try_batch(Sanitiser *s) {
    while (s->met.count) s->met.items[--s->met.count]->number = 0;
    if (!run_as_usual((Trial){s, .lanes = s->lanes})) return false;
    try_suspects(s, 0, s->met.count);
    return true;
}

// Setting up

static bool is_watched(const hh_node *call) {
    return hh_undefined_case_of(call);
}

// steps.c speaks of outputs that are unwritten at an emit, and interface.c of gl_PrimitiveID.
static bool is_left_to_others(const hh_explainer *explainer, const hh_shader *shader,
                              const hh_variable *variable) {
    if (!variable || variable->storage != HH_OUTPUT) return false;
    return variable->system == HH_PRIMITIVE_ID ||
           (!variable->is_read && (shader == explainer->last || !variable->is_written));
}

// Returns whether the stage has any.
static bool add_suspects(Sanitiser *s, const hh_code *code) {
    const hh_shader *shader = code->shader;
    bool is_authors = !s->explainer->scene->effect->is_default[shader->stage], has_any = false;
    bool may_read_unset = hh_may_read_unset(shader);
    // The executor only makes derivatives up, so any operand may be one that no pixel has.
    bool has_true_values = !hh_takes_derivatives(shader);
    for (int i = 0; i < code->sites.count; i++) {
        const hh_site *site = code->sites.items[i];
        if (site->kind != HH_AT_RESULT && site->kind != HH_AT_UNSET) continue;
        Suspect suspect = {site};
        if (site->kind == HH_AT_RESULT) suspect.of = hh_undefined_case_of(site->node);
        suspect.is_settled =
            !is_authors || (suspect.of ? !has_true_values
                                       : !may_read_unset || is_left_to_others(s->explainer, shader,
                                                                              site->variable));
        has_any |= !suspect.is_settled;
        *suspect_at(s, site) = suspect;
    }
    return has_any;
}

// Returns the set of 1 << stage, for those with suspects.
static unsigned start(Sanitiser *s) {
    hh_arena *arena = s->explainer->arena;
    hh_compiled_stage *stages = s->pipeline.stages;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        if (!stages[stage].shader) continue;
        stages[stage].code = hh_code_for_shader(arena, stages[stage].shader,
                                                (hh_code_options){.watches = is_watched});
        if (!stages[stage].code) return 0;
        s->room += 2 * (size_t)stages[stage].code->sites.count + 1;
    }
    s->suspects = HH_NEW(arena, Suspect, s->room);
    unsigned suspected = 0;
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++)
        if (stages[stage].shader && add_suspects(s, stages[stage].code)) suspected |= 1U << stage;

    s->draw.pipeline = &s->pipeline;
    hh_runner_start(&s->runner, arena, &s->draw, stages[HH_GEOMETRY].code, &s->failures);
    hh_runner_keep_outputs(&s->runner, arena, HH_LANES);
    hh_machine_start(&s->fragment, arena, stages[HH_FRAGMENT].code,
                     hh_environment_of(&s->draw, HH_FRAGMENT));
    s->runner.vertex.observe = watch_vertex;
    s->runner.geometry.observe = watch_geometry;
    s->fragment.observe = watch_fragment;
    return suspected;
}

// Each batch takes its invocations from all over the mesh, so that stopping early leaves no part
// out.
void hh_explain_undefined(hh_explainer *explainer) {
    Sanitiser s = {.explainer = explainer,
                   .pipeline = *explainer->draw.pipeline,
                   .draw = explainer->draw,
                   .failures = {.arena = explainer->arena}};
    unsigned suspected = start(&s);
    uint32_t invocations = s.draw.count * hh_invocations_per_primitive(&s.draw), random = 0;
    s.stride = (invocations + HH_LANES - 1) / HH_LANES;
    for (uint32_t batch = 0; suspected && batch < s.stride && work_done(&s) < WORK; batch++) {
        s.is_fragments = false;
        s.first_invocation = batch;
        s.lanes = (int)((invocations - batch + s.stride - 1) / s.stride);
        if (!try_batch(&s)) return;
        if (!(suspected & 1U << HH_FRAGMENT)) continue;
        // The fragments lie on the usual output.
        if (s.met.count) run(&(Trial){&s, .lanes = s.lanes});
        s.is_fragments = true;
        for (uint32_t i = 0; s.runner.chunk.index_count && i * s.stride < LEAST_FRAGMENT_BATCHES &&
                             (!i || work_done(&s) < WORK);
             i++) {
            s.lanes = hh_load_fragments(&s.fragment, &s.draw, &s.runner.chunk, &random);
            s.work += 1000;
            if (s.lanes && !try_batch(&s)) return;
        }
    }
}
