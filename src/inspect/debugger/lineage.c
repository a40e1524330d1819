#include "inspect/debugger/lineage.h"

#include "cpu/expand.h"
#include "cpu/patch_probe.h"

enum { END = HH_MOST_STEPS };

static void add_cause(hh_arena *arena, hh_lineage *lineage, hh_cause cause) {
    HH_PUSH(arena, lineage->stages[cause.invocation.stage], cause);
}

static void add_vertices(hh_arena *arena, hh_lineage *lineage, hh_stage stage, const hh_draw *draw,
                         uint32_t primitive) {
    for (int i = 0; i < draw->feed.primitive.corners; i++)
        add_cause(arena, lineage,
                  (hh_cause){{stage, draw, primitive, hh_input_vertex(draw, primitive, i)}, END});
}

// Adds the emits of that output if this invocation makes it. Otherwise counts its outputs off.
static void add_emits(hh_arena *arena, hh_lineage *lineage, hh_invocation invocation,
                      const hh_moment *end, int64_t *output) {
    int corners = hh_output_primitive(invocation.draw).corners;
    for (int i = 0; i < end->emits.count; i++) {
        int length = end->emits.items[i].strip_length;
        if (length < corners || (*output)-- != 0) continue;
        for (int corner = 0; corner < corners; corner++) {
            // Every other triangle of a strip swaps its first two corners.
            bool swaps = corners == 3 && length % 2 == 0 && corner < 2;
            int emit = i + 1 - corners + (swaps ? !corner : corner);
            add_cause(arena, lineage,
                      (hh_cause){invocation, end->emits.items[emit].step, emit + 1});
        }
    }
}

static bool add_geometry(hh_arena *arena, hh_lineage *lineage, const hh_draw *draw,
                         uint32_t primitive, int64_t output, hh_diagnostics *diagnostics) {
    uint32_t count = hh_invocations_per_primitive(draw);
    for (uint32_t i = 0; i < count && output >= 0; i++) {
        hh_invocation invocation = {HH_GEOMETRY, draw, primitive, i};
        hh_arena scratch = {0};
        const hh_moment *end = hh_moment_at(&scratch, &invocation, END, diagnostics);
        if (end) add_emits(arena, lineage, invocation, end, &output);
        hh_arena_free(&scratch);
        if (!end) return false;
    }
    bool lists_runs = count > 1 || !lineage->stages[HH_GEOMETRY].count;
    for (uint32_t i = 0; lists_runs && i < count; i++)
        add_cause(arena, lineage, (hh_cause){{HH_GEOMETRY, draw, primitive, i}, END});
    return true;
}

bool hh_trace_lineage(hh_arena *arena, const hh_draw *draw, hh_subject subject, hh_lineage *lineage,
                      hh_diagnostics *diagnostics) {
    hh_draw one = hh_part_of(draw, subject.primitive, 1);
    hh_counts counts = {0};
    if (!hh_expand(&one, NULL, &counts, diagnostics)) return false;
    uint32_t count = (uint32_t)counts.output_primitives, primitive = subject.primitive;
    if (subject.output >= count) subject.output = count ? count - 1 : 0;
    *lineage = (hh_lineage){draw, subject, count};
    uint32_t output = subject.output;
    if (!hh_output_of(arena, draw, primitive, output, &lineage->output, diagnostics)) return false;

    add_vertices(arena, lineage, HH_VERTEX, draw, primitive);
    if (subject.has_pixel)
        add_cause(arena, lineage,
                  (hh_cause){{HH_FRAGMENT, draw, primitive, output, subject.x, subject.y}, END});
    const hh_tessellation *tessellation = draw->pipeline->tessellation;
    if (tessellation) {
        for (int i = 0; i < tessellation->output_vertices; i++)
            add_cause(arena, lineage,
                      (hh_cause){{HH_TESS_CONTROL, draw, primitive, (uint32_t)i}, END});
        hh_draw *evaluation = HH_NEW(arena, hh_draw, 1);
        if (!hh_evaluation_of_patch(arena, draw, primitive, evaluation, diagnostics)) return false;
        if (!evaluation->count) return true;
        draw = evaluation;
        primitive = 0;
        if (count && !hh_locate_output(draw, &primitive, &output, diagnostics)) return false;
        add_vertices(arena, lineage, HH_TESS_EVALUATION, draw, primitive);
    }
    return !draw->pipeline->chain.count ||
           add_geometry(arena, lineage, draw, primitive, output, diagnostics);
}

const hh_live_variable *hh_given_by(hh_arena *arena, const hh_cause *cause,
                                    const hh_variable *output) {
    // An emit's own line may have written it.
    const hh_moment *moment = hh_moment_at(arena, &cause->invocation, cause->step + !!cause->emit,
                                           &(hh_diagnostics){.arena = arena});
    for (int i = 0; moment && i < moment->variables.count; i++)
        if (moment->variables.items[i].variable == output) return &moment->variables.items[i];
    return NULL;
}

// Where that cause got the NaN in one of its outputs, if it has one there.
static hh_nan_source nan_given_by(const hh_cause *cause, const hh_variable *output) {
    hh_arena scratch = {0};
    const hh_live_variable *given = hh_given_by(&scratch, cause, output);
    hh_nan_source source = given ? given->nan : (hh_nan_source){0};
    hh_arena_free(&scratch);
    return source;
}

hh_nan_source hh_nan_origin(const hh_lineage *lineage, hh_position *position,
                            hh_nan_source source) {
    position->step = source.step;
    if (!source.input || !source.input->source) return source;
    hh_stage stage = position->stage - 1;
    while (!lineage->stages[stage].count) stage--;
    int count = lineage->stages[stage].count;
    int corner = source.word / hh_type_for_one_corner(position->stage, source.input)->words;
    for (int i = 0; i < count; i++) {
        int cause = (corner + i) % count;
        hh_nan_source earlier =
            nan_given_by(&lineage->stages[stage].items[cause], source.input->source);
        if (!earlier.is_known) continue;
        *position = (hh_position){stage, cause};
        return hh_nan_origin(lineage, position, earlier);
    }
    return source;
}
