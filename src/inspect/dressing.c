#include "inspect/dressing.h"

#include "scene/state.h"

#include <string.h>

static bool is_same(const hh_shown_variable *a, const hh_shown_variable *b) {
    return a->name && a->stage == b->stage && hh_equal(a->name, b->name) && a->line == b->line &&
           a->low == b->low && a->high == b->high;
}

void hh_show_variable(hh_dressing *dressing, int object, const hh_shown_variable *shown) {
    if (shown && object == dressing->object && is_same(&dressing->shown, shown)) return;
    hh_arena before = dressing->arena;
    *dressing = (hh_dressing){dressing->line_width, .object = object};
    if (shown) {
        dressing->shown = *shown;
        dressing->shown.name = hh_copy_string(&dressing->arena, shown->name, strlen(shown->name));
    }
    hh_arena_free(&before);
}

// NULL if no variable is shown. What was made for the program before an edit is dropped.
static const hh_program *shown_program(const hh_scene *scene, hh_dressing *dressing) {
    hh_shown_variable shown = dressing->shown;
    if (!shown.name || dressing->object < 0 || dressing->object >= scene->script->objects.count)
        return NULL;
    const hh_compiled *compiled = scene->script->objects.items[dressing->object].compiled;
    if (compiled->serial != dressing->compiled_serial) {
        dressing->shown.name = NULL;
        hh_show_variable(dressing, dressing->object, &shown);
        dressing->compiled_serial = compiled->serial;
    }
    return compiled->effect->pipeline->program;
}

static hh_recoloring recoloring_for(hh_arena *arena, hh_scene *scene, hh_dressing *dressing,
                                    const hh_draw *draw) {
    for (int i = 0; i < dressing->recolorings.count; i++)
        if (dressing->recolorings.items[i].original_serial == draw->pipeline_serial)
            return dressing->recolorings.items[i];
    hh_recoloring made = {draw->pipeline_serial, hh_next_serial(scene),
                          hh_pipeline_showing(&dressing->arena, draw->pipeline, &dressing->shown,
                                              &(hh_diagnostics){.arena = arena})};
    HH_PUSH(&dressing->arena, dressing->recolorings, made);
    return made;
}

static void recolor(hh_draw *draw, hh_recoloring recoloring) {
    if (!recoloring.pipeline) return;
    draw->pipeline = recoloring.pipeline;
    draw->pipeline_serial = recoloring.serial;
    if (!draw->is_edges) draw->state.blend = HH_BLEND_NONE;
}

void hh_dress_frame(hh_arena *arena, hh_scene *scene, hh_dressing *dressing, hh_frame *frame) {
    const hh_program *program = shown_program(scene, dressing);
    for (int i = 0; i < frame->picture.count; i++) {
        const hh_pass *pass = &frame->picture.items[i];
        bool is_on_screen = !hh_first_target(pass->attachments);
        // The script's passes come first, and only they can have an object in a target.
        bool is_in_sight =
            is_on_screen || (i < scene->script->passes.count && hh_is_pass_in_sight(scene, i));
        for (int k = 0; is_in_sight && k < pass->draws.count; k++) {
            hh_draw *draw = &pass->draws.items[k];
            if (program && draw->pipeline->program == program)
                recolor(draw, recoloring_for(arena, scene, dressing, draw));
            if (is_on_screen && dressing->line_width > draw->line_width)
                draw->line_width = dressing->line_width;
        }
    }
}
