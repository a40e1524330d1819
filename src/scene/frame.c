// A scene as the draws of one picture.
#include "scene/state.h"

#include <string.h>

static hh_draw new_draw(const hh_scene *scene, hh_effect *effect, hh_serial pipeline_serial,
                        const hh_source *source) {
    enum { PIXELS_PER_POINT_PIXEL = 240 };
    int shorter = scene->width < scene->height ? scene->width : scene->height;
    int point_size = shorter / PIXELS_PER_POINT_PIXEL;
    hh_draw draw = {
        .pipeline = effect->pipeline,
        .pipeline_serial = pipeline_serial,
        .feed = source->feed,
        .feed_serial = source->serial,
        .extra_instances = effect->settings.extra_instances,
        .uniforms = effect->parameters.values,
        .state = effect->settings.state,
        .width = scene->width,
        .height = scene->height,
        .point_size = (float)(point_size < 2 ? 2 : point_size),
    };
    draw.count = hh_input_count(&draw);
    hh_scene_supply(scene, effect, &draw);
    return draw;
}

bool hh_scene_draw(hh_scene *scene, hh_draw *draw, hh_diagnostics *diagnostics) {
    hh_source source;
    if (!hh_effect_source(scene, &source, diagnostics)) return false;
    *draw = new_draw(scene, scene->effect, scene->state->effect_serial, &source);
    hh_scene_textures(scene, draw);
    double invocations = (double)source.feed.primitive_count * (1 + draw->extra_instances) *
                         hh_invocations_per_primitive(draw);
    return invocations <= HH_MAX_DRAW_INVOCATIONS ||
           hh_fail_at(diagnostics, scene->effect->settings.places[HH_SETTING_INSTANCES],
                      "so many instances of this mesh would run the shaders for %g primitives, and "
                      "the limit is %d",
                      invocations, HH_MAX_DRAW_INVOCATIONS);
}

// The surface's program draws every helper.
static bool prepare_surface(hh_scene *scene, hh_diagnostics *diagnostics) {
    hh_scene_state *state = scene->state;
    if (!state->surface) {
        state->surface = hh_effect_surface(diagnostics);
        state->surface_serial = hh_next_serial(scene);
    }
    if (!state->surface) return false;
    static const float white[] = {1, 1, 1};
    hh_parameters *parameters = &state->surface->parameters;
    const hh_parameter *tint = parameters->list.items;
    while (!hh_equal(tint->name, "uTint")) tint++;
    const void *color =
        scene->mesh->attributes[HH_ATTRIBUTE_COLOR] ? white : scene->effect->settings.surface_color;
    memcpy(parameters->values + tint->offset, color ? color : parameters->defaults + tint->offset,
           sizeof white);
    return true;
}

static void add_draw(hh_scene *scene, int pass, hh_draw draw) {
    draw.lens = scene->state->marks.lens;
    HH_PUSH(&scene->state->arena, scene->state->passes[pass].draws, draw);
}

// One in the main pass lies just behind whatever is drawn on it, and one in the overlay on top.
static bool add_helper(hh_scene *scene, int pass, const hh_source *source,
                       hh_diagnostics *diagnostics) {
    if (!source->feed.primitive_count) return true;
    if (!prepare_surface(scene, diagnostics)) return false;
    hh_draw draw = new_draw(scene, scene->state->surface, scene->state->surface_serial, source);
    draw.is_helper = true;
    draw.point_size *= 2;
    draw.state = pass == HH_MAIN_PASS ? (hh_render_state){.has_polygon_offset = true}
                                      : (hh_render_state){.depth_test = HH_DEPTH_OFF};
    add_draw(scene, pass, draw);
    return true;
}

// The edges are the same draw again, as lines.
static void add_effect(hh_scene *scene, hh_draw draw) {
    bool has_edges = scene->effect->settings.draws_edges &&
                     hh_output_primitive(&draw).kind == HH_TRIANGLES &&
                     draw.state.polygon_mode == HH_POLYGON_FILL;
    draw.state.has_polygon_offset = has_edges;
    add_draw(scene, HH_MAIN_PASS, draw);
    if (!has_edges) return;
    draw.is_edges = true;
    draw.state = (hh_render_state){.blend = HH_BLEND_BLACK,
                                   .cull = draw.state.cull,
                                   .depth_test = HH_DEPTH_LEQUAL,
                                   .skips_depth_write = true,
                                   .polygon_mode = HH_POLYGON_LINE};
    add_draw(scene, HH_MAIN_PASS, draw);
}

static bool add_draws(hh_scene *scene, hh_diagnostics *diagnostics) {
    const hh_marks *marks = &scene->state->marks;
    hh_source surface;
    if (scene->effect->settings.draws_surface && !marks->is_alone &&
        !(hh_mesh_source(scene, HH_TRIANGLES, &surface, diagnostics) &&
          add_helper(scene, HH_MAIN_PASS, &surface, diagnostics)))
        return false;

    hh_draw effect;
    if (!hh_scene_draw(scene, &effect, diagnostics)) return false;
    if (marks->is_alone) {
        effect.first = marks->primitive;
        effect.count = marks->steps < 0;
    }
    add_effect(scene, effect);
    return add_helper(scene, marks->is_alone ? HH_MAIN_PASS : HH_OVERLAY_PASS, &marks->faces,
                      diagnostics) &&
           add_helper(scene, HH_OVERLAY_PASS, &marks->lines, diagnostics);
}

bool hh_scene_frame(hh_scene *scene, hh_frame *frame, hh_diagnostics *diagnostics) {
    static const float dark_grey[] = {0x14 / 255.0F, 0x17 / 255.0F, 0x1c / 255.0F};
    hh_scene_state *state = scene->state;
    if (state->marks.update && !state->marks.update(scene, diagnostics)) return false;
    for (int pass = 0; pass < HH_SCENE_PASSES; pass++) state->passes[pass].draws.count = 0;
    const float *color = scene->effect->background ? scene->effect->background : dark_grey;
    state->passes[HH_MAIN_PASS].clear = (hh_clear){true, true, {color[0], color[1], color[2], 1}};
    *frame = (hh_frame){{state->passes, HH_SCENE_PASSES}, scene->width, scene->height};
    return add_draws(scene, diagnostics);
}

const hh_counts *hh_scene_counts(const hh_scene *scene, const hh_counts *drawn) {
    return scene->state->marks.is_alone ? &scene->state->marks.counts : drawn;
}
