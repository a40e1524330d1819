// Choosing the values between which a variable's colours run.
#include "cpu/raster.h"
#include "inspect/debugger/debuggee.h"
#include "inspect/debugger/invocation.h"
#include "inspect/debugger/show.h"
#include "scene/state.h"

#include <math.h>

// The sample takes runs of primitives from all over the mesh, and shades a grid of the pixels.
enum { STRETCHES = 64, MOST_IN_A_STRETCH = 64, MOST_PATCHES_IN_A_STRETCH = 4, PIXELS = 60 * 1000 };
// Many objects share so many stretches, though each has at least one.
enum { MOST_STRETCHES = 8 * STRETCHES };

typedef struct {
    float low, high;
    int spacing; // Of the grid.
} Range;

static bool is_wanted(void *context, const hh_shaded *fragment) {
    const Range *range = context;
    return fragment->fate == HH_DRAWN && fragment->x % range->spacing == 0 &&
           fragment->y % range->spacing == 0;
}

static void widen(void *context, const hh_shaded *fragment) {
    Range *range = context;
    for (int i = 0; fragment->fate == HH_DRAWN && fragment->color[3] > 0.99F && i < 3; i++) {
        if (!isfinite(fragment->color[i])) continue;
        range->low = fminf(range->low, fragment->color[i]);
        range->high = fmaxf(range->high, fragment->color[i]);
    }
}

// Outwards, to two digits of the span. Colours and unit vectors get the ranges that people expect.
static void round_range(hh_shown_variable *shown, Range range) {
    static const float slack = 1e-3F;
    if (!(range.low <= range.high)) range = (Range){0, 1};
    float span = range.high - range.low, size = fmaxf(fabsf(range.low), fabsf(range.high));
    bool is_constant = span <= size * 1e-5F;
    if (size <= 1 + slack && (span > 0.5F || is_constant)) {
        range = (Range){range.low < -slack ? -1 : 0, 1};
    } else if (is_constant) {
        range = (Range){fminf(0, 2 * range.low), fmaxf(0, 2 * range.high)};
    } else {
        float unit = powf(10, floorf(log2f(span) / log2f(10)) - 1);
        range = (Range){floorf(range.low / unit + slack) * unit,
                        ceilf(range.high / unit - slack) * unit};
    }
    shown->low = range.low;
    shown->high = range.high;
}

static bool sample_draw(const hh_draw *draw, uint32_t stretches, Range *range,
                        hh_diagnostics *diagnostics) {
    range->spacing = 1 + (int)sqrt((double)draw->width * draw->height / PIXELS);
    hh_fragment_sink sink = {
        {0, 0, draw->width, draw->height}, is_wanted, widen, range, &(hh_counts){0}};
    uint32_t most = draw->pipeline->tessellation ? MOST_PATCHES_IN_A_STRETCH : MOST_IN_A_STRETCH;
    for (uint64_t i = 0; i < stretches; i++) {
        uint32_t first = (uint32_t)(draw->count * i / stretches),
                 count = (uint32_t)(draw->count * (i + 1) / stretches) - first;
        hh_draw part = hh_part_of(draw, draw->first + first, count < most ? count : most);
        if (count && !hh_shade_fragments(&part, &sink, diagnostics)) return false;
    }
    return true;
}

bool hh_measure_shown(hh_scene *scene, const hh_object *object, hh_shown_variable *shown,
                      hh_diagnostics *diagnostics) {
    hh_arena arena = {0};
    HH_LIST(hh_object *) showing = {0};
    for (int i = 0; i < scene->script->objects.count; i++) {
        hh_object *each = &scene->script->objects.items[i];
        if (each->compiled == object->compiled && hh_is_in_sight(scene, each))
            HH_PUSH(&arena, showing, each);
    }
    shown->low = shown->high = 0;
    const hh_pipeline *original = object->effect->pipeline,
                      *pipeline = hh_pipeline_showing(&arena, original, shown, diagnostics);
    if (pipeline && !showing.count)
        hh_fail(diagnostics, "'%s' cannot be shown as colour, since object %d %s", shown->name,
                (int)(object - scene->script->objects.items),
                hh_why_out_of_sight(&arena, scene, object));
    bool ran = pipeline && showing.count;
    Range range = {INFINITY, -INFINITY};
    for (int i = 0; ran && i < showing.count; i++) {
        uint32_t share = 1 + MOST_STRETCHES / (uint32_t)showing.count;
        hh_draw draw;
        ran = hh_object_draw(scene, showing.items[i], &draw, diagnostics) &&
              hh_fill_contents(&arena, scene, &draw, diagnostics);
        if (!ran) break;
        // On particles, a program has another pipeline.
        if (draw.pipeline != original)
            pipeline = hh_pipeline_showing(&arena, original = draw.pipeline, shown, diagnostics);
        draw.pipeline = pipeline;
        ran = pipeline &&
              sample_draw(&draw, share < STRETCHES ? share : STRETCHES, &range, diagnostics);
    }
    hh_arena_free(&arena);
    round_range(shown, range);
    return ran;
}
