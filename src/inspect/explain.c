// Why a picture is blank or odd. What the compiler has already said, such as that an output is
// never set or that there are too many components, is not said again.
#include "glsl/tree/query.h"
#include "inspect/patches.h"

#include <math.h>

// With no place, any line will do.
static bool has_said_of(const hh_explainer *explainer, const char *kind, hh_place place) {
    const hh_explanations *out = explainer->out;
    for (int i = 0; i < out->list.count; i++) {
        const hh_explanation *said = &out->list.items[i];
        hh_place at = out->diagnostics->list.items[said->diagnostic].place;
        bool is_there = !place.line || (hh_same_line(at, place) && at.stage == place.stage);
        if (is_there && hh_equal(said->kind, kind)) return true;
    }
    return false;
}

bool hh_has_said(const hh_explainer *explainer, const char *kind) {
    return has_said_of(explainer, kind, (hh_place){0});
}

void hh_say(hh_explainer *explainer, const char *kind, int primitive, hh_place place,
            const char *format, ...) {
    if (has_said_of(explainer, kind, place)) return;
    if (primitive >= 0 && explainer->draw.pipeline->evaluates) primitive = (int)explainer->patch;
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

void hh_offer(hh_explainer *explainer, const char *kind, const hh_fix *fix) {
    for (int i = 0; i < explainer->out->list.count; i++)
        if (hh_equal(explainer->out->list.items[i].kind, kind))
            explainer->out->list.items[i].fix = fix;
}

typedef struct {
    const hh_variable *variable;
    hh_place place;
} LastWrite;

static bool note_write(void *context, const hh_node *node) {
    LastWrite *write = context;
    if (node->kind == HH_ASSIGN && hh_written_by(node, 0) == write->variable)
        write->place = node->place;
    return false;
}

hh_place hh_last_write(const hh_shader *shader, const hh_variable *variable) {
    LastWrite write = {variable, shader->main->place};
    hh_find(shader->main->body, note_write, &write);
    return write.place;
}

typedef struct {
    const hh_parameters *parameters;
    bool (*is_sought)(const hh_parameters *parameters, const hh_parameter *parameter);
    const hh_parameter *parameter;
    hh_place place;
} Use;

static bool is_use(void *context, const hh_node *node) {
    Use *use = context;
    const hh_parameter *parameter = hh_parameter_named(use->parameters, node);
    if (!parameter || parameter->binding.role || !use->is_sought(use->parameters, parameter))
        return false;
    use->parameter = parameter;
    use->place = node->place;
    return true;
}

// Looks among the parameters with no role that shape the geometry.
static bool find_use(const hh_effect *effect, Use *use) {
    use->parameters = &effect->parameters;
    for (hh_stage stage = HH_FRAGMENT; stage-- > HH_VERTEX;) {
        const hh_shader *shader = effect->program.stages[stage];
        if (shader && hh_find(shader->main->body, is_use, use)) return true;
    }
    return false;
}

static bool is_zero(const hh_parameters *parameters, const hh_parameter *parameter) {
    const hh_type *type = parameter->type;
    return type->words == 1 && hh_is_number(type) && !parameters->values[parameter->offset];
}

const char *hh_zero_hint_in(const hh_explainer *explainer, const hh_shader *shader) {
    Use use = {&explainer->scene->effect->parameters, is_zero};
    return shader && hh_find(shader->main->body, is_use, &use)
               ? hh_format(explainer->arena, "; note that %s is 0", use.parameter->name)
               : "";
}

const char *hh_zero_hint(const hh_explainer *explainer) {
    const char *hint = "";
    for (hh_stage stage = HH_FRAGMENT; !*hint && stage-- > HH_VERTEX;)
        hint = hh_zero_hint_in(explainer, explainer->scene->effect->program.stages[stage]);
    return hint;
}

const char *hh_primitive_name(const hh_explainer *explainer, int primitive) {
    const hh_draw *draw = &explainer->draw;
    return draw->pipeline->evaluates
               ? hh_format(explainer->arena, "a %s of patch %u",
                           hh_topologies[draw->feed.primitive.kind].noun, explainer->patch)
               : hh_format(explainer->arena, "primitive %d", primitive);
}

static bool is_unfilled_matrix(const hh_parameters *parameters, const hh_parameter *parameter) {
    (void)parameters;
    return parameter->type->columns == 4 && !parameter->is_set && !parameter->uniform->initializer;
}

// Only the whole mesh can show that none of it does something.
const char *hh_survey_scope(const hh_explainer *explainer) {
    return explainer->surveyed < explainer->draw.count
               ? hh_format(explainer->arena, " (%u %s were tried)", explainer->surveyed,
                           explainer->draw.pipeline->tessellation ? "patches" : "primitives")
               : "";
}

static const char *made(const hh_explainer *explainer) {
    return explainer->geometry ? "emitted" : "drawn";
}

static const char *why_outside(const hh_explainer *explainer) {
    const hh_effect *effect = explainer->scene->effect;
    unsigned signs = explainer->signs;
    if (!(signs & HH_NO_DIRECTION))
        return hh_format(explainer->arena,
                         "its w is 0%s, which makes a direction; a point needs vec4(p, 1.0)",
                         explainer->first_position[3] == 0 ? "" : " before it is projected");
    if (!(effect->transform & HH_ROLE_PROJECTION))
        return "no shader multiplies by a projection matrix, such as uModelViewProjectionMatrix";
    if (!(signs & HH_HAS_PERSPECTIVE) && !explainer->scene->camera.is_none)
        return "its w is 1, so it is not projected; multiply it by uModelViewProjectionMatrix, or "
               "keep the w of an input that is projected already";
    vec3 point;
    hh_point_from_clip(&explainer->space, explainer->first_position, point);
    if (explainer->scene->object->viewpoint)
        return "check the scene's LookAt, its projection and its transforms";
    return hh_format(
        explainer->arena,
        "the first vertex is %sat (%g, %g, %g), and the mesh fits a sphere of radius 1",
        signs & HH_IN_FRONT ? "" : "behind the camera, ", rint(point[0] * 100) / 100,
        rint(point[1] * 100) / 100, rint(point[2] * 100) / 100);
}

static void explain_outside(hh_explainer *explainer, int primitive, hh_place emit) {
    Use matrix = {.is_sought = is_unfilled_matrix};
    if (find_use(explainer->scene->effect, &matrix))
        hh_say(explainer, "outside", -1, matrix.place,
               "everything lies outside the view, and nothing fills in '%s'; for the camera's "
               "matrix, name it uModelViewProjectionMatrix or bind it",
               matrix.parameter->name);
    else
        hh_say(explainer, "outside", primitive, emit,
               "everything that is %s lies outside the view%s: %s", made(explainer),
               hh_survey_scope(explainer), why_outside(explainer));
}

static void explain_culling(hh_explainer *explainer, int primitive) {
    const hh_settings *settings = &explainer->scene->effect->settings;
    hh_say(explainer, "culled", primitive, settings->places[HH_SETTING_CULL],
           "every triangle in view is culled%s; the front is the side from which its corners run "
           "anticlockwise",
           hh_survey_scope(explainer));
    static const hh_fix draw_both = {"Draw both sides", "cull", "none"};
    hh_offer(explainer, "culled", &draw_both);
}

// The depth buffer starts at the far plane, and only the surface is drawn before the first object.
static void explain_depth_test(hh_explainer *explainer) {
    const hh_settings *settings = &explainer->scene->effect->settings;
    hh_depth_test test = settings->state.depth_test;
    bool needs_nearer =
        test == HH_DEPTH_GREATER || test == HH_DEPTH_GEQUAL || test == HH_DEPTH_EQUAL;
    bool is_first = explainer->scene->object == explainer->scene->script->objects.items;
    if (test != HH_DEPTH_NEVER && (!needs_nearer || settings->draws_surface || !is_first)) return;
    hh_say(explainer, "depth", -1, settings->places[HH_SETTING_DEPTH],
           "no fragment passes this depth test%s",
           needs_nearer ? ", since the depth buffer starts at the far plane; draw the surface first"
                        : "");
    static const hh_fix usual = {"Use the usual test", "depth", "less"};
    hh_offer(explainer, "depth", &usual);
}

static void explain_picture(hh_explainer *explainer) {
    static const char *const causes[] = {"twice", "order", "division", "nan",    "unset",
                                         "level", "patch", "race",     "winding"};
    const hh_shader *last = explainer->last;
    const hh_node *emit = hh_first_of_kind(last->main->body, HH_EMIT);
    if (!explainer->geometry && !explainer->matters[0])
        hh_say(explainer, "unwritten", -1, last->main->place,
               "the %s shader never sets gl_Position, so nothing is drawn",
               hh_stage_name(last->stage));
    if ((explainer->geometry && !emit) || !explainer->matters[0]) return;
    hh_place place =
        emit ? emit->place : hh_last_write(last, explainer->draw.pipeline->outputs.items[0]);
    for (int i = 0; i < HH_COUNT(causes); i++)
        if (hh_has_said(explainer, causes[i])) return;

    unsigned signs = explainer->signs;
    // One object among others may well be out of sight, as the wall behind the camera is.
    if (explainer->scene->script->objects.count > 1 && signs & HH_DRAWS && !(signs & HH_VISIBLE))
        return;
    int primitive = explainer->suspects.count ? (int)explainer->suspects.items[0] : -1;
    if (!(signs & HH_EMITS) && explainer->geometry)
        hh_say(explainer, "nothing", -1, place,
               "nothing is emitted: no primitive of this mesh reaches an EmitVertex%s%s",
               hh_survey_scope(explainer), hh_zero_hint(explainer));
    else if (signs & HH_DRAWS && !(signs & HH_IN_VIEW))
        explain_outside(explainer, primitive, place);
    else if (signs & HH_CULLED && !(signs & HH_VISIBLE))
        explain_culling(explainer, primitive);
    else if (signs & HH_DRAWS && !(signs & HH_VISIBLE))
        hh_say(explainer, "flat", primitive, place,
               "nothing that is %s is large enough to see%s: the %s%s", made(explainer),
               hh_survey_scope(explainer),
               explainer->output.kind == HH_LINES
                   ? "ends of each line lie at one point"
                   : "corners of each triangle lie at one point or in one line",
               hh_zero_hint(explainer));
    else if (signs & HH_DRAWS && !hh_has_said(explainer, "unwritten") &&
             hh_shows_colors(explainer->scene))
        hh_explain_shading(explainer, primitive);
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

int hh_output_components(const hh_effect *effect) {
    return effect->program.stages[HH_GEOMETRY]->max_vertices * effect->pipeline->columns.count;
}

static void explain(hh_explainer *explainer) {
    const hh_effect *effect = explainer->scene->effect;
    const hh_variables *outputs = &effect->pipeline->outputs;
    explainer->space = hh_scene_space(explainer->scene);
    explainer->matters = HH_NEW(explainer->arena, bool, outputs->count);
    for (int i = 0; i < outputs->count; i++)
        explainer->matters[i] = matters(effect, outputs->items[i]);

    hh_explain_host_data(explainer);
    hh_start_shading(explainer);
    const hh_draw *draw = &explainer->draw;
    if (effect->pipeline->tessellation)
        hh_survey_patches(explainer);
    else
        hh_survey(explainer, (double)hh_max_vertices(draw) * hh_invocations_per_primitive(draw));
    if (explainer->has_failed) return;
    hh_explain_mistakes(explainer);
    hh_explain_interface(explainer);
    hh_explain_undefined(explainer);
    hh_explain_steps(explainer);
    hh_explain_passes(explainer);
    explain_depth_test(explainer);
    if (!explainer->has_failed && hh_makes_picture(explainer->scene)) explain_picture(explainer);
}

static bool explain_selected(hh_scene *scene, hh_explanations *explanations) {
    hh_arena arena = {0};
    hh_explainer explainer = {.arena = &arena, .scene = scene, .out = explanations};
    explainer.geometry = scene->effect->program.stages[HH_GEOMETRY];
    if (!hh_scene_draw(scene, &explainer.draw, explanations->diagnostics)) return false;
    explainer.last = hh_last_vertex_stage(&scene->effect->program);
    explainer.output = hh_output_primitive(&explainer.draw);
    hh_diagnostics mismatch = {.arena = &arena};
    if (hh_scene_check_mesh(scene, &mismatch))
        explain(&explainer);
    else
        hh_say(&explainer, "mesh", -1, explainer.last->main->place, "%s",
               mismatch.list.items[0].message);
    hh_arena_free(&arena);
    return !explainer.has_failed;
}

static bool is_first_of_its_program(const hh_scene *scene, const hh_object *object) {
    const hh_object *first = scene->script->objects.items;
    while (first->compiled != object->compiled) first++;
    return first == object && object->compiled != scene->object->compiled;
}

bool hh_scene_explain(hh_scene *scene, hh_explanations *explanations) {
    if (!explain_selected(scene, explanations)) return false;
    int of_selected = explanations->list.count;
    bool is_sound = true;
    for (int i = 0; is_sound && i < scene->script->objects.count; i++) {
        hh_scene other = *scene;
        other.object = &scene->script->objects.items[i];
        other.effect = other.object->effect;
        if (is_first_of_its_program(scene, other.object))
            is_sound = explain_selected(&other, explanations);
    }
    // A primitive's number and a fix would be taken for the selected object's.
    for (int i = of_selected; i < explanations->list.count; i++) {
        explanations->list.items[i].primitive = -1;
        explanations->list.items[i].fix = NULL;
    }
    return is_sound;
}
