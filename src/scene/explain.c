// Why a picture is blank or odd. A survey of the output finds primitives that show a fault, and
// their traces give the lines. What the text alone shows, such as an output that is never set or
// too many components, the compiler has already said.
#include "expand/expand.h"
#include "glsl/query.h"
#include "scene/inspect.h"
#include "scene/mistakes.h"
#include "scene/space.h"

#include <string.h>

enum {
    // A mesh whose output could pass this many vertices is surveyed in windows spread over it.
    SURVEYED_VERTICES = 1 << 19,
    WINDOWS = 32,
    TRACED_PRIMITIVES = 12,
};

// What a run of primitives can show, and what has been said of the shader or of one output.
enum {
    EMITS = 1 << 0,
    DRAWS = 1 << 1,
    IN_VIEW = 1 << 2,
    OVERFLOWS = 1 << 3,
    NOT_FINITE = 1 << 4,
    SHORT_STRIP = 1 << 5,
    UNDEFINED = 1 << 6,
};

typedef struct {
    hh_scene *scene;
    hh_explanations *out;
    const hh_shader *geometry;
    hh_job job;
    bool has_failed;
    unsigned seen;     // By the run in progress.
    unsigned said;     // Of the shader.
    unsigned *said_of; // Each output.
    bool *matters;     // For each output: something reads it.
} Explainer;

static void HH_PRINTF(5) say(Explainer *explainer, const char *kind, int primitive, hh_place place,
                             const char *format, ...) {
    hh_diagnostics *diagnostics = explainer->out->diagnostics;
    int earlier = diagnostics->list.count;
    va_list arguments;
    va_start(arguments, format);
    hh_report(diagnostics, HH_WARNING, place, format, arguments);
    va_end(arguments);
    if (diagnostics->list.count > earlier)
        HH_PUSH(diagnostics->arena, explainer->out->list,
                (hh_explanation){kind, primitive, earlier});
}

static bool is_first_time(unsigned *said, unsigned fault) {
    bool is_first = !(*said & fault);
    *said |= fault;
    return is_first;
}

// A default fragment shader picks among the outputs, but the author meant all that they wrote.
static bool matters(const hh_effect *effect, const hh_variable *output) {
    if (!output->is_written) return false;
    if (output->system != HH_ORDINARY || effect->is_default[HH_FRAGMENT]) return true;
    const hh_variables *globals = &effect->program.stages[HH_FRAGMENT]->globals;
    for (int i = 0; i < globals->count; i++)
        if (globals->items[i]->source == output && globals->items[i]->is_read) return true;
    return false;
}

static bool is_finite(const hh_type *type, const uint32_t *words) {
    const uint32_t exponent = 0x7F800000;
    for (int i = 0; i < type->words; i++)
        if ((words[i] & exponent) == exponent && hh_word_kind(type, i) == HH_FLOAT) return false;
    return true;
}

// A bit for each side of the view that the vertex lies beyond.
static unsigned sides_passed(const uint32_t *vertex) {
    vec4 clip;
    memcpy(clip, vertex, sizeof clip);
    float w = clip[3];
    unsigned sides = w > 0 ? 0 : 1U << 6;
    for (int axis = 0; axis < 3; axis++)
        sides |= (unsigned)((clip[axis] < -w) | (clip[axis] > w) << 1) << 2 * axis;
    return sides;
}

static bool look_at_chunk(void *context, const hh_chunk *chunk) {
    Explainer *explainer = context;
    const hh_pipeline *pipeline = explainer->job.pipeline;
    uint32_t corners = explainer->geometry->output;
    for (uint32_t start = 0; start < chunk->index_count; start += corners) {
        unsigned shared_sides = ~0U;
        for (uint32_t i = start; i < start + corners; i++) {
            const uint32_t *words =
                chunk->vertices + (size_t)chunk->indices[i] * (size_t)pipeline->columns.count;
            shared_sides &= sides_passed(words);
            for (int k = 0; k < pipeline->outputs.count; k++) {
                const hh_type *type = pipeline->outputs.items[k]->type;
                if (explainer->matters[k] && !is_finite(type, words)) explainer->seen |= NOT_FINITE;
                words += type->words;
            }
        }
        explainer->seen |= shared_sides ? DRAWS : DRAWS | IN_VIEW;
    }
    return true;
}

static unsigned survey(Explainer *explainer, uint32_t first, uint32_t count) {
    hh_job job = explainer->job;
    job.first = first;
    job.count = count;
    hh_counts counts = {0};
    explainer->seen = 0;
    explainer->has_failed =
        explainer->has_failed || !hh_expand(&job, &(hh_sink){look_at_chunk, explainer}, &counts,
                                            explainer->out->diagnostics);
    if (counts.most_asked > explainer->out->most_asked)
        explainer->out->most_asked = counts.most_asked;
    return explainer->seen | (counts.most_asked ? EMITS : 0) |
           (counts.dropped_vertices > 0 ? OVERFLOWS : 0);
}

// The first primitive of a run that shows what the whole run does.
static uint32_t narrow_down(Explainer *explainer, uint32_t first, uint32_t count, unsigned sign) {
    while (count > 1) {
        uint32_t half = count / 2;
        bool is_in_first_half = survey(explainer, first, half) & sign;
        if (!is_in_first_half) first += half;
        count = is_in_first_half ? half : count - half;
    }
    return first;
}

static void check_outputs(Explainer *explainer, int primitive, const hh_step *step,
                          bool ends_primitive) {
    for (int i = 0; i < step->outputs.count; i++) {
        const hh_traced_value *value = &step->outputs.items[i];
        const hh_variable *output = value->variable;
        // A flat value is taken from a primitive's last vertex alone.
        bool is_flat = output->interpolation == HH_FLAT || output->system == HH_PRIMITIVE_ID;
        if (!explainer->matters[i] || (is_flat && !ends_primitive)) continue;
        unsigned *said = &explainer->said_of[i];
        if (value->freshness == HH_UNWRITTEN && is_first_time(said, UNDEFINED))
            say(explainer, "unwritten", primitive, step->place,
                "'%s' has not been written before this EmitVertex, so its value is undefined",
                output->name);
        if (value->freshness == HH_KEPT && is_first_time(said, UNDEFINED))
            say(explainer, "kept", primitive, step->place,
                "'%s' is undefined after an EmitVertex, and is not written again before this one; "
                "it keeps its value here, but not on every driver",
                output->name);
        if (!is_finite(output->type, value->words) && is_first_time(said, NOT_FINITE))
            say(explainer, "nan", primitive, step->place,
                "'%s' is NaN or infinite at this EmitVertex, for primitive %d; look for a division "
                "by zero, or for normalize of a zero vector",
                output->name, primitive);
    }
}

static void check_overflow(Explainer *explainer, int primitive, const hh_trace *trace, int index) {
    const hh_step *steps = trace->steps.items;
    int limit = explainer->geometry->max_vertices, asked = limit;
    for (int i = index; i < trace->steps.count; i++)
        asked += steps[i].is_emit && steps[i].invocation == steps[index].invocation;
    say(explainer, "overflow", primitive, steps[index].place,
        "the shader emits %d vertices for primitive %d, but max_vertices is %d, so vertex %d and "
        "those after it are dropped; %s",
        asked, primitive, limit, limit + 1, hh_overflow_cure(explainer->scene->effect, asked));
}

// Looks at a strip when `index` is its last emit.
static void check_strip(Explainer *explainer, int primitive, const hh_trace *trace, int index) {
    const hh_step *step = &trace->steps.items[index];
    int length = hh_strip_length(trace, index), needed = (int)explainer->geometry->output;
    bool is_last = index + 1 == trace->steps.count || step[1].invocation != step->invocation;
    if (length >= needed || (!is_last && step[1].is_emit)) return;
    if (is_first_time(&explainer->said, SHORT_STRIP))
        say(explainer, "strip", primitive, step[!is_last].place,
            "this strip ends after %d %s and draws nothing, since a %s needs %d", length,
            length == 1 ? "vertex" : "vertices", needed == HH_LINES ? "line" : "triangle", needed);
}

static void check_primitive(Explainer *explainer, uint32_t number) {
    if (explainer->has_failed) return;
    hh_arena arena = {0};
    const hh_trace *trace =
        hh_trace_primitive(&arena, &explainer->job, number, explainer->out->diagnostics);
    explainer->has_failed = !trace;
    for (int i = 0, primitive = (int)number; trace && i < trace->steps.count; i++) {
        const hh_step *step = &trace->steps.items[i];
        if (!step->is_emit) continue;
        if (!step->is_dropped) {
            check_outputs(explainer, primitive, step,
                          hh_strip_length(trace, i) >= (int)explainer->geometry->output);
            check_strip(explainer, primitive, trace, i);
        } else if (is_first_time(&explainer->said, OVERFLOWS)) {
            check_overflow(explainer, primitive, trace, i);
        }
    }
    hh_arena_free(&arena);
}

// Surveys a run, and traces a primitive for each thing that no earlier run has shown.
static void check_run(Explainer *explainer, uint32_t first, uint32_t count, unsigned *seen) {
    static const unsigned signs[] = {OVERFLOWS, NOT_FINITE, EMITS};
    unsigned news = survey(explainer, first, count) & ~*seen;
    for (int i = 0; i < HH_COUNT(signs); i++)
        if (news & signs[i])
            check_primitive(explainer, narrow_down(explainer, first, count, signs[i]));
    *seen |= news;
}

static unsigned check_sample(Explainer *explainer) {
    const hh_shader *geometry = explainer->geometry;
    uint32_t total = explainer->job.count;
    uint32_t sample = SURVEYED_VERTICES / (uint32_t)(geometry->max_vertices + 1);
    unsigned seen = 0;
    for (uint32_t i = 0; total > sample && i < WINDOWS; i++)
        check_run(explainer, total / WINDOWS * i, sample / WINDOWS, &seen);
    // Only the whole mesh can show that nothing is in view.
    for (uint32_t first = 0; first < total && !(seen & IN_VIEW); first += sample)
        check_run(explainer, first, total - first < sample ? total - first : sample, &seen);

    uint32_t traced = total < TRACED_PRIMITIVES ? total : TRACED_PRIMITIVES;
    for (uint32_t i = 0; i < traced; i++)
        check_primitive(explainer, (uint32_t)((uint64_t)total * i / traced));
    return seen;
}

static void check_picture(Explainer *explainer, unsigned seen) {
    const hh_node *emit = hh_first_of_kind(explainer->geometry->main->body, HH_EMIT);
    if (!emit || !explainer->matters[0]) return;
    hh_place place = emit->place;
    bool projects = explainer->scene->effect->transform & HH_ROLE_PROJECTION;
    hh_place joined = hh_find_joined_strips(explainer->geometry);
    if (joined.line && explainer->out->most_asked >= 2 * (int)explainer->geometry->output)
        say(explainer, "joined", -1, joined,
            "all %d vertices join into one strip, since EndPrimitive() is never called; call it "
            "after each shape that should stand apart",
            explainer->out->most_asked);
    hh_projections projections = hh_find_double_projection(explainer->scene->effect);
    if (projections.second.line)
        say(explainer, "twice", -1, projections.second,
            "this projects a position that line %d of the %s shader has projected already; "
            "multiply by the projection only once",
            projections.first.line, hh_stage_name(projections.first.stage));
    else if (!(seen & EMITS))
        say(explainer, "nothing", -1, place,
            "nothing is emitted: no primitive of this mesh reaches an EmitVertex");
    else if (seen & DRAWS && !(seen & IN_VIEW) && !(explainer->said_of[0] & NOT_FINITE))
        say(explainer, "outside", -1, place, "everything that is emitted lies outside the view; %s",
            projects ? "check that gl_Position is projected exactly once, or move the camera"
                     : "no shader multiplies by a projection matrix");
}

int hh_output_components(const hh_effect *effect) {
    return effect->program.stages[HH_GEOMETRY]->max_vertices * effect->pipeline->columns.count;
}

bool hh_scene_explain(hh_scene *scene, hh_explanations *explanations) {
    hh_arena arena = {0};
    Explainer explainer = {.scene = scene, .out = explanations};
    explainer.geometry = scene->effect->program.stages[HH_GEOMETRY];
    if (!hh_scene_job(scene, &explainer.job, explanations->diagnostics)) return false;
    const hh_variables *outputs = &scene->effect->pipeline->outputs;
    explainer.said_of = HH_NEW(&arena, unsigned, outputs->count);
    explainer.matters = HH_NEW(&arena, bool, outputs->count);
    for (int i = 0; i < outputs->count; i++)
        explainer.matters[i] = matters(scene->effect, outputs->items[i]);

    hh_diagnostics mismatch = {.arena = &arena};
    if (hh_scene_check_mesh(scene, &mismatch)) {
        unsigned seen = check_sample(&explainer);
        if (!explainer.has_failed) check_picture(&explainer, seen);
    } else {
        say(&explainer, "mesh", -1, explainer.geometry->main->place, "%s",
            mismatch.list.items[0].message);
    }
    hh_arena_free(&arena);
    return !explainer.has_failed;
}
