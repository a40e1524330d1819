// The sentences about a picture that every view can give, with no inspector.
#include "base/limits.h"
#include "scene/state.h"

#include <string.h>

static const char *input_noun(const hh_effect *effect) {
    hh_primitive input = effect->program.stages[HH_GEOMETRY]->input;
    return input == HH_POINTS ? "point" : input % 3 ? "line" : "triangle";
}

bool hh_scene_check_mesh(hh_scene *scene, hh_diagnostics *diagnostics) {
    hh_draw draw;
    if (!hh_scene_draw(scene, &draw, diagnostics)) return false;
    return draw.count ||
           hh_fail(diagnostics, "the shader takes %ss%s, and this mesh has none",
                   input_noun(scene->effect),
                   draw.feed.primitive == HH_LINES_ADJACENCY ? " of four points in a row" : "");
}

// As 1,234,567.
static const char *grouped(hh_arena *arena, double count) {
    const char *digits = hh_format(arena, "%g", count);
    hh_text text = {.arena = arena};
    for (size_t left = strlen(digits); left--;)
        hh_print(&text, left && left % 3 == 0 ? "%c," : "%c", *digits++);
    return text.chars;
}

const char *hh_overflow_cure(const hh_effect *effect, int asked) {
    return asked <= HH_PORTABLE_OUTPUT_COMPONENTS / effect->pipeline->columns.count
               ? "raise max_vertices, or emit fewer"
               : "GL promises no room for so many, so emit fewer";
}

const char *hh_overflow_notice(hh_arena *arena, const hh_effect *effect, const hh_counts *counts) {
    if (counts->dropped_vertices == 0) return NULL;
    return hh_format(arena,
                     "The shader emits up to %d vertices for one %s, but max_vertices is %d, so "
                     "%s of its %s vertices are dropped; %s.",
                     counts->most_asked, input_noun(effect),
                     effect->program.stages[HH_GEOMETRY]->max_vertices,
                     grouped(arena, counts->dropped_vertices),
                     grouped(arena, counts->dropped_vertices + counts->emitted_vertices),
                     hh_overflow_cure(effect, counts->most_asked));
}
