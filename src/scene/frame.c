// A scene as the passes of one picture.
#include "scene/state.h"

#include <string.h>

hh_placement hh_scene_placement(const hh_scene *scene) {
    return scene->camera.is_none ? HH_AS_IN_FILE : HH_IN_UNIT_SPHERE;
}

static void finish_draw(const hh_scene *scene, hh_effect *effect, hh_draw *draw) {
    enum { PIXELS_PER_POINT_PIXEL = 240 };
    int shorter = scene->width < scene->height ? scene->width : scene->height;
    int point_size = shorter / PIXELS_PER_POINT_PIXEL;
    hh_scene_supply(scene, effect, draw);
    draw->pipeline = effect->pipeline;
    draw->pipeline_serial =
        effect == scene->effect ? scene->state->effect_serial : HH_SURFACE_SERIAL;
    draw->count = draw->feed.primitive_count;
    draw->uniforms = effect->parameters.values;
    draw->width = scene->width;
    draw->height = scene->height;
    draw->point_size = (float)(point_size < 2 ? 2 : point_size);
}

static bool feed_draw(hh_scene *scene, hh_primitive primitive, hh_draw *draw,
                      hh_diagnostics *diagnostics) {
    hh_placement placement = hh_scene_placement(scene);
    *draw = (hh_draw){.feed_serial = scene->state->mesh_serial + 2 * primitive + placement};
    return hh_mesh_feed(scene->mesh, primitive, placement, &draw->feed, diagnostics);
}

bool hh_scene_draw(hh_scene *scene, hh_draw *draw, hh_diagnostics *diagnostics) {
    hh_primitive input = scene->effect->program.stages[HH_GEOMETRY]->input;
    if (!feed_draw(scene, input, draw, diagnostics)) return false;
    finish_draw(scene, scene->effect, draw);
    hh_scene_textures(scene, draw);
    return true;
}

// Finishes a draw that the surface shader draws, unless its feed is empty.
static bool finish_plain_draw(hh_scene *scene, hh_draw *draw, hh_diagnostics *diagnostics) {
    hh_scene_state *state = scene->state;
    if (!draw->feed.primitive_count) return true;
    if (!state->surface) state->surface = hh_effect_surface(diagnostics);
    if (!state->surface) return false;
    // The tint is the surface's last parameter, as the only one of its fragment shader.
    static const float white[] = {1, 1, 1};
    hh_parameters *parameters = &state->surface->parameters;
    int offset = parameters->list.items[parameters->list.count - 1].offset;
    const void *tint =
        scene->mesh->attributes[HH_ATTRIBUTE_COLOR] ? white : scene->effect->surface_color;
    memcpy(parameters->values + offset, tint ? tint : parameters->defaults + offset, sizeof white);
    finish_draw(scene, state->surface, draw);
    return true;
}

bool hh_scene_frame(hh_scene *scene, hh_frame *frame, hh_diagnostics *diagnostics) {
    const hh_marks *marks = &scene->state->marks;
    *frame = (hh_frame){.width = scene->width,
                        .height = scene->height,
                        .background = {0x14 / 255.0F, 0x17 / 255.0F, 0x1c / 255.0F, 1}};
    if (scene->effect->background)
        memcpy(frame->background, scene->effect->background, sizeof(float[3]));

    hh_draw *effect = &frame->passes[HH_EFFECT_PASS];
    if (!hh_scene_draw(scene, effect, diagnostics)) return false;
    if (marks->is_alone) {
        effect->first = marks->primitive;
        effect->count = !marks->hides_effect;
    }

    hh_draw *surface = &frame->passes[HH_SURFACE_PASS];
    if (scene->effect->draws_surface && !marks->is_alone &&
        !(feed_draw(scene, HH_TRIANGLES, surface, diagnostics) &&
          finish_plain_draw(scene, surface, diagnostics)))
        return false;
    surface->lies_behind = true;

    for (int i = 0; i < HH_COUNT(marks->passes); i++) {
        hh_draw *draw = &frame->passes[HH_MARKED_FACES_PASS + i];
        draw->feed = marks->passes[i].feed;
        draw->feed_serial = marks->passes[i].serial;
        draw->lies_on_top = !marks->is_alone || i;
        draw->lies_behind = !draw->lies_on_top;
        if (!finish_plain_draw(scene, draw, diagnostics)) return false;
        draw->point_size *= 2;
    }
    return true;
}

const hh_counts *hh_scene_counts(const hh_scene *scene, const hh_counts *drawn) {
    return scene->state->marks.is_alone ? &scene->state->marks.counts : drawn;
}
