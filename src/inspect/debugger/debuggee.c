#include "inspect/debugger/debuggee.h"

bool hh_fill_contents(hh_arena *arena, const hh_scene *scene, hh_draw *draw,
                      hh_diagnostics *diagnostics) {
    bool has_contents = draw->particles.serial;
    for (int i = 0; i < draw->texture_count; i++) has_contents |= draw->textures[i].format;
    if (!has_contents) return true;
    if (!scene->read_contents)
        return hh_fail(diagnostics,
                       "this scene reads targets or particles, which need GL to be drawn");
    scene->read_contents(scene->renderer, arena, draw, true);
    return true;
}

bool hh_open_debuggee(hh_arena *arena, hh_scene *scene, hh_debuggee *debuggee,
                      hh_diagnostics *diagnostics) {
    hh_frame whole;
    *debuggee = (hh_debuggee){scene, {.width = scene->width, .height = scene->height}};
    // A new frame would free what the selected draw points at.
    if (!hh_scene_frame(scene, &whole, diagnostics) ||
        !hh_scene_draw(scene, &debuggee->selected, diagnostics) ||
        !hh_fill_contents(arena, scene, &debuggee->selected, diagnostics))
        return false;
    for (int i = 0; i < whole.picture.count; i++) {
        hh_pass pass = whole.picture.items[i];
        if (hh_first_target(pass.attachments)) continue;
        for (int k = 0; k < pass.draws.count; k++)
            if (!hh_fill_contents(arena, scene, &pass.draws.items[k], diagnostics)) return false;
        HH_PUSH(arena, debuggee->frame.picture, pass);
    }
    return true;
}

const hh_draw *hh_draw_numbered(const hh_debuggee *debuggee, int number) {
    if (number == HH_SELECTED_DRAW) return &debuggee->selected;
    for (int i = 0; number >= 0 && i < debuggee->frame.picture.count; i++) {
        const hh_pass *pass = &debuggee->frame.picture.items[i];
        if (number < pass->draws.count) return &pass->draws.items[number];
        number -= pass->draws.count;
    }
    return NULL;
}

hh_scene hh_scene_of_draw(const hh_debuggee *debuggee, const hh_draw *draw) {
    hh_scene scene = *debuggee->scene;
    for (int i = 0; i < scene.script->objects.count; i++) {
        hh_object *object = &scene.script->objects.items[i];
        if (object->effect->parameters.values != draw->uniforms) continue;
        scene.object = object;
        scene.effect = object->effect;
    }
    return scene;
}
