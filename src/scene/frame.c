// A scene as the passes of one picture.
#include "scene/state.h"

#include <string.h>

hh_placement hh_scene_placement(const hh_scene *scene) {
    return scene->camera.is_none ? HH_AS_IN_FILE : HH_IN_UNIT_SPHERE;
}

static void finish_job(const hh_scene *scene, hh_effect *effect, hh_job *job) {
    enum { PIXELS_PER_POINT_PIXEL = 240 };
    int shorter = scene->width < scene->height ? scene->width : scene->height;
    int point_size = shorter / PIXELS_PER_POINT_PIXEL;
    hh_scene_supply(scene, effect, job);
    job->pipeline = effect->pipeline;
    job->pipeline_serial =
        effect == scene->effect ? scene->state->effect_serial : HH_SURFACE_SERIAL;
    job->count = job->feed.primitive_count;
    job->uniforms = effect->parameters.values;
    job->width = scene->width;
    job->height = scene->height;
    job->point_size = (float)(point_size < 2 ? 2 : point_size);
}

static bool feed_job(hh_scene *scene, hh_primitive primitive, hh_job *job,
                     hh_diagnostics *diagnostics) {
    hh_placement placement = hh_scene_placement(scene);
    *job = (hh_job){.feed_serial = scene->state->mesh_serial + 2 * primitive + placement};
    return hh_mesh_feed(scene->mesh, primitive, placement, &job->feed, diagnostics);
}

bool hh_scene_job(hh_scene *scene, hh_job *job, hh_diagnostics *diagnostics) {
    hh_primitive input = scene->effect->program.stages[HH_GEOMETRY]->input;
    if (!feed_job(scene, input, job, diagnostics)) return false;
    finish_job(scene, scene->effect, job);
    hh_scene_textures(scene, job);
    return true;
}

// Finishes a job that the surface shader draws, unless its feed is empty.
static bool finish_plain_job(hh_scene *scene, hh_job *job, hh_diagnostics *diagnostics) {
    hh_scene_state *state = scene->state;
    if (!job->feed.primitive_count) return true;
    if (!state->surface) state->surface = hh_effect_surface(diagnostics);
    if (!state->surface) return false;
    // The tint is the surface's last parameter, as the only one of its fragment shader.
    static const float white[] = {1, 1, 1};
    hh_parameters *parameters = &state->surface->parameters;
    int offset = parameters->list.items[parameters->list.count - 1].offset;
    const void *tint =
        scene->mesh->attributes[HH_ATTRIBUTE_COLOR] ? white : scene->effect->surface_color;
    memcpy(parameters->values + offset, tint ? tint : parameters->defaults + offset, sizeof white);
    finish_job(scene, state->surface, job);
    return true;
}

bool hh_scene_frame(hh_scene *scene, hh_frame *frame, hh_diagnostics *diagnostics) {
    const hh_marks *marks = &scene->state->marks;
    *frame = (hh_frame){.width = scene->width,
                        .height = scene->height,
                        .background = {0x14 / 255.0F, 0x17 / 255.0F, 0x1c / 255.0F, 1}};
    if (scene->effect->background)
        memcpy(frame->background, scene->effect->background, sizeof(float[3]));

    hh_job *effect = &frame->passes[HH_EFFECT_PASS];
    if (!hh_scene_job(scene, effect, diagnostics)) return false;
    if (marks->is_alone) {
        effect->first = marks->primitive;
        effect->count = !marks->hides_effect;
    }

    hh_job *surface = &frame->passes[HH_SURFACE_PASS];
    if (scene->effect->draws_surface && !marks->is_alone &&
        !(feed_job(scene, HH_TRIANGLES, surface, diagnostics) &&
          finish_plain_job(scene, surface, diagnostics)))
        return false;
    surface->lies_behind = true;

    for (int i = 0; i < HH_COUNT(marks->passes); i++) {
        hh_job *job = &frame->passes[HH_MARKED_FACES_PASS + i];
        job->feed = marks->passes[i].feed;
        job->feed_serial = marks->passes[i].serial;
        job->lies_on_top = !marks->is_alone || i;
        job->lies_behind = !job->lies_on_top;
        if (!finish_plain_job(scene, job, diagnostics)) return false;
        job->point_size *= 2;
    }
    return true;
}

const hh_counts *hh_scene_counts(const hh_scene *scene, const hh_counts *drawn) {
    return scene->state->marks.is_alone ? &scene->state->marks.counts : drawn;
}
