#include "compare/target.h"

#include "compare/match.h"
#include "compare/pictures.h"
#include "compare/values.h"

#include <math.h>
#include <string.h>

// The output of a case, in primitives. Published ones are small, so that an exercise fits a link
// and a student can count what is wrong. A picture's size does not grow with them.
enum {
    PLAIN_SIZE = 400,
    SWEEP_SIZE = 150,
    SECRET_SIZE = 1000,
    MOST_PUBLISHED = 1500,
    PICTURE_SIZE = 4000,
    SCENE_SIZE = 60000,
};

// Past these, parameters vary only all together.
enum { MOST_SWEPT = 12, MOST_PRESETS = 8, SECRET_MIXES = 6 };

// Of one case; and of a scene's cases, after which only a few more are added.
static const double MOST_WORK = 3e8, SCENE_WORK = 4e7;

static const char OPENING[] = "As it opens";

// Those of each kind run from large to small.
static const char *const meshes[] = {"torus",      "sphere", "icosahedron", "cube",
                                     "octahedron", "square", "tetrahedron", "points",
                                     "net",        "helix",  "curve"};

typedef struct {
    hh_arena *arena;
    hh_trial *trial;
    const hh_script *script;
    hh_effect *effect;    // The script's whole.
    const char *pictures; // The samplers' as it opens, as assignments.
    hh_target *target;
    uint32_t most_primitives;
    hh_names meshes;     // Those made as the reference's own is.
    bool keeps_own_mesh; // None of those is like it, so its cases take a part of it.
    uint32_t random;
    hh_diagnostics faults; // Of the cases that were given up.
} Planner;

// A case before its mesh is settled.
typedef struct {
    hh_case wanted;
    uint32_t size;
    bool cuts_mesh; // It would rather take a part of its mesh than a smaller one.
    bool is_named_for_mesh;
    bool is_needed; // However heavy the scene.
} Request;

typedef enum { UNUSABLE, EMPTY, UNSTEADY, SOUND } Quality;

// Moves each vector by a few of a float's last places. Equal vectors stay equal.
static const float *shaken(hh_arena *arena, const float *vectors, uint32_t count, float way) {
    if (!vectors) return NULL;
    float *copy = hh_copy(arena, vectors, sizeof(float[3]) * count);
    for (float *vector = copy; vector < copy + 3 * (size_t)count; vector += 3) {
        uint32_t bits[3];
        memcpy(bits, vector, sizeof bits);
        uint32_t random = bits[0] + 31 * bits[1] + 961 * bits[2];
        for (int i = 0; i < 3; i++)
            vector[i] += (float)(hh_next_fraction(&random) - 0.5) * way * 1e-6F;
    }
    return copy;
}

// Where rounding decides a branch, as for a face that is exactly level, a right answer may differ.
// Shaking the mesh one way or the other then tips the branch.
static bool is_steady(hh_arena *scratch, Planner *p, const hh_geometry *expected, float way) {
    hh_draw draw = p->trial->draw;
    for (hh_attribute each = HH_ATTRIBUTE_POSITION; each <= HH_ATTRIBUTE_NORMAL; each++)
        draw.feed.attributes[each] =
            shaken(scratch, draw.feed.attributes[each], draw.feed.vertex_count, way);
    hh_geometry again;
    return hh_capture_geometry(scratch, p->trial->scene, &draw, &p->target->criteria,
                               expected->count + 1, &again, &p->faults) &&
           !hh_differs(hh_match(scratch, expected, &again, (hh_leniency){0}));
}

static bool weigh(Planner *p, hh_case *each) {
    return hh_trial_set_up(p->trial, &each->setup, &p->faults) &&
           hh_trial_weigh(p->trial, p->target->criteria.has_picture, (hh_cost){0, MOST_WORK},
                          &each->expected.cost, &p->faults) &&
           (each->expected.cost.work <= MOST_WORK ||
            hh_fail(&p->faults, "the reference takes too long to run"));
}

static bool shows_something(const hh_result *result) {
    for (uint32_t i = 0; i < result->geometry.count; i++)
        if (!hh_is_degenerate(&result->geometry, i)) return true;
    return result->picture.bytes && !hh_is_blank(result->picture);
}

static Quality try_case(Planner *p, hh_case *each, uint32_t size, bool may_cut) {
    const hh_criteria *criteria = &p->target->criteria;
    const hh_cost *cost = &each->expected.cost;
    if (!weigh(p, each)) return UNUSABLE;
    if (cost->primitives > size && !may_cut) return UNUSABLE;
    if (cost->primitives > size && !criteria->has_picture) {
        hh_setup *setup = &each->setup;
        setup->inputs = p->trial->draw.count;
        setup->count = (uint32_t)fmax(1, setup->inputs * (size / cost->primitives));
        setup->first = (uint32_t)((setup->inputs - setup->count) * hh_next_fraction(&p->random));
        if (!weigh(p, each)) return UNUSABLE;
    }
    uint32_t most = criteria->has_geometry ? 2 * p->most_primitives : HH_THOROUGH_PRIMITIVES;
    if (cost->primitives > most ||
        !hh_trial_run(p->arena, p->trial, criteria, &each->expected, &p->faults))
        return UNUSABLE;
    each->setup.inputs = hh_input_count(&p->trial->draw);
    if (criteria->has_geometry &&
        !hh_count_made(p->arena, &p->trial->draw, &each->expected.geometry, &p->faults))
        return UNUSABLE;
    if (!shows_something(&each->expected)) return EMPTY;
    hh_arena scratch = {0};
    const hh_geometry *geometry = &each->expected.geometry;
    bool is_sound = !criteria->has_geometry ||
                    (is_steady(&scratch, p, geometry, 1) && is_steady(&scratch, p, geometry, -1));
    hh_arena_free(&scratch);
    return is_sound ? SOUND : UNSTEADY;
}

static bool is_repeat(const hh_target *target, const hh_setup *setup) {
    for (int i = 0; i < target->cases.count; i++) {
        const hh_setup *old = &target->cases.items[i].setup;
        if (hh_equal(old->mesh, setup->mesh) && hh_equal(old->camera, setup->camera) &&
            hh_equal(old->values, setup->values) && old->time == setup->time &&
            old->count == setup->count)
            return true;
    }
    return false;
}

double hh_work_of(const hh_target *target) {
    double work = 0;
    for (int i = 0; i < target->cases.count; i++) work += target->cases.items[i].expected.cost.work;
    return work;
}

// Tries the mesh asked for, then each of the others whole, and then parts of them.
static void add_case(Planner *p, Request request) {
    if (p->script->file && !request.is_needed && hh_work_of(p->target) > SCENE_WORK) return;
    uint32_t size = request.size;
    if (!p->target->criteria.has_geometry && size < PICTURE_SIZE) size = PICTURE_SIZE;
    if (p->script->file) size = SCENE_SIZE;
    request.cuts_mesh |=
        p->keeps_own_mesh && hh_equal(request.wanted.setup.mesh, p->target->opening.mesh);
    hh_case best = {0};
    Quality quality = UNUSABLE;
    int count = 1 + p->meshes.count;
    for (int turn = 0; turn < 2 * count && quality != SOUND; turn++) {
        hh_case each = request.wanted;
        int nth = turn < count ? turn : 2 * count - 1 - turn;
        if (nth) each.setup.mesh = p->meshes.items[nth - 1];
        Quality found = try_case(p, &each, size, turn >= count || (!turn && request.cuts_mesh));
        if (found > quality) quality = found, best = each;
    }
    if (quality == UNUSABLE || is_repeat(p->target, &best.setup)) return;
    if (request.is_named_for_mesh && !*best.setup.mesh)
        best.name = hh_format(p->arena, "From %s, with other values", best.setup.camera);
    else if (request.is_named_for_mesh)
        best.name = hh_format(p->arena, "On %sthe %s, with other values",
                              best.setup.count ? "part of " : "", best.setup.mesh);
    best.is_secret |= p->target->cases.count && best.expected.geometry.count > MOST_PUBLISHED;
    HH_PUSH(p->arena, p->target->cases, best);
}

// A file cannot travel with an exercise, so with one the built-in meshes of any kind stand in.
static void choose_meshes(Planner *p) {
    if (!hh_script_has_mesh(p->script)) {
        HH_PUSH(p->arena, p->meshes, p->target->opening.mesh = "");
        return;
    }
    hh_mesh *own = p->trial->open_mesh(p->target->opening.mesh, &p->faults);
    for (int i = 0; i < HH_COUNT(meshes); i++) {
        hh_mesh *mesh = p->trial->open_mesh(meshes[i], &p->faults);
        if (!own || hh_mesh_topology(mesh) == hh_mesh_topology(own))
            HH_PUSH(p->arena, p->meshes, meshes[i]);
        hh_mesh_free(mesh);
    }
    if (!own) p->target->opening.mesh = meshes[0];
    // The bunny is what a program gets when any surface will do.
    const char *name = p->target->opening.mesh;
    p->keeps_own_mesh = p->target->criteria.has_geometry && HH_FIND_WORD(meshes, name) < 0 &&
                        (p->effect->has_mesh || !hh_equal(name, "bunny"));
    hh_mesh_free(own);
}

static uint32_t *default_words(Planner *p) {
    const hh_parameters *parameters = &p->effect->parameters;
    return hh_copy(p->arena, parameters->defaults,
                   sizeof(uint32_t) * (size_t)parameters->word_count);
}

static const char *text_of(Planner *p, const uint32_t *words) {
    return hh_values_text(p->arena, &p->effect->parameters, words, p->pictures);
}

// Gives the reference the preset's values, and `setup` all of the preset.
static bool apply_preset(Planner *p, const hh_preset *preset, hh_setup *setup) {
    const hh_parameters *parameters = &p->effect->parameters;
    hh_scene *scene = p->trial->scene;
    if (!hh_scene_set_parameters(scene, p->pictures, true, &p->faults) ||
        !hh_scene_set_parameters(scene, preset->assignments, false, &p->faults))
        return false;
    setup->values = hh_values_text(p->arena, parameters, parameters->values,
                                   hh_pictures_text(p->arena, parameters));
    if (preset->mesh) setup->mesh = hh_format(p->arena, "%s", preset->mesh);
    if (preset->camera) setup->camera = hh_format(p->arena, "%s", preset->camera);
    if (!isnan(preset->time)) setup->time = preset->time;
    return true;
}

// A preset that is named as the first case takes the place of the reference's own defaults.
static void find_opening(Planner *p) {
    hh_parameters *parameters = &p->effect->parameters;
    hh_setup *opening = &p->target->opening;
    p->pictures = hh_pictures_text(p->arena, parameters);
    *opening = (hh_setup){hh_format(p->arena, "%s", p->effect->opening.mesh),
                          hh_format(p->arena, "%s", p->effect->opening.camera),
                          text_of(p, parameters->defaults), hh_scene_clock(p->trial->scene)};
    for (int i = 0; i < p->effect->presets.count; i++) {
        const hh_preset *preset = &p->effect->presets.items[i];
        if (!hh_equal(preset->name, OPENING) || !apply_preset(p, preset, opening)) continue;
        p->pictures = hh_pictures_text(p->arena, parameters);
        memcpy(parameters->defaults, parameters->values,
               sizeof(uint32_t) * (size_t)parameters->word_count);
    }
}

static void add_preset(Planner *p, const hh_preset *preset) {
    hh_setup setup = p->target->opening;
    if (!apply_preset(p, preset, &setup)) return;
    add_case(p, (Request){{hh_format(p->arena, "%s", preset->name), NULL, setup}, PLAIN_SIZE});
}

static void add_sweep(Planner *p, const hh_parameter *parameter) {
    const char *name = hh_format(p->arena, "%s", parameter->name);
    const uint32_t *usual = p->effect->parameters.defaults + parameter->offset;
    for (int nth = 0;; nth++) {
        uint32_t *words = default_words(p), *own = words + parameter->offset;
        if (!hh_sweep_value(parameter, nth, words)) return;
        if (!memcmp(own, usual, sizeof *own * (size_t)parameter->type->words)) continue;
        hh_text label = {.arena = p->arena};
        hh_print(&label, "%s = ", name);
        hh_print_words(&label, parameter->type, own);
        hh_setup setup = p->target->opening;
        setup.values = text_of(p, words);
        add_case(p, (Request){{label.chars, name, setup}, SWEEP_SIZE});
    }
}

// `range` is a copy of the clock, from before any case has taken its range away.
static double time_at(const hh_parameter *range, double fraction) {
    double low = range->has_range ? range->low : 0, high = range->has_range ? range->high : 4;
    return fmax(low, fmin(hh_shortened(low + (high - low) * fraction), high));
}

static void add_moment(Planner *p, const hh_parameter *clock, double fraction) {
    hh_setup setup = p->target->opening;
    setup.time = time_at(clock, fraction);
    const char *name = hh_format(p->arena, "%s", clock->name);
    add_case(
        p, (Request){{hh_format(p->arena, "%s = %g", name, setup.time), name, setup}, SWEEP_SIZE});
}

// Everything varies at once.
static void add_mix(Planner *p, const hh_parameter *clock, const char *mesh, bool is_secret,
                    bool is_needed) {
    const hh_parameters *parameters = &p->effect->parameters;
    uint32_t *words = default_words(p);
    for (int i = 0; i < parameters->list.count; i++)
        if (hh_is_free(&parameters->list.items[i]))
            hh_random_value(&parameters->list.items[i], &p->random, words);
    hh_setup setup = {mesh, p->target->opening.camera, text_of(p, words),
                      time_at(clock, hh_next_fraction(&p->random))};
    hh_camera camera;
    hh_camera_read(&camera, setup.camera, &p->faults);
    if (!camera.is_none) {
        camera.yaw = (float)hh_shortened(340 * hh_next_fraction(&p->random) - 170);
        camera.pitch = (float)hh_shortened(100 * hh_next_fraction(&p->random) - 40);
        camera.distance =
            (float)hh_shortened(camera.distance * (1 + hh_next_fraction(&p->random) / 3));
        setup.camera = hh_camera_text(p->arena, &camera);
    }
    add_case(p, (Request){{NULL, NULL, setup, .is_secret = is_secret},
                          is_secret ? SECRET_SIZE : SWEEP_SIZE,
                          .cuts_mesh = true,
                          .is_named_for_mesh = true,
                          .is_needed = is_needed});
}

static void add_cases(Planner *p, hh_parameter clock) {
    const hh_effect *effect = p->effect;
    hh_setup opening = p->target->opening;
    for (int i = 0; i < effect->presets.count && i < MOST_PRESETS; i++)
        if (!hh_equal(effect->presets.items[i].name, OPENING))
            add_preset(p, &effect->presets.items[i]);
    for (int i = 0, swept = 0; i < effect->parameters.list.count && swept < MOST_SWEPT; i++) {
        const hh_parameter *parameter = &effect->parameters.list.items[i];
        if (!hh_is_free(parameter) ||
            !hh_reads_parameter(p->script, parameter, p->target->criteria.has_picture))
            continue;
        add_sweep(p, parameter);
        swept++;
    }
    for (int i = 0; clock.name && i < 3; i++) add_moment(p, &clock, 0.07 + 0.43 * i);
    for (int i = 0; i < 3; i++)
        add_mix(p, &clock, p->meshes.items[(i + !!i) % p->meshes.count], false, !i);

    // Only who has the reference's text can know these.
    for (int i = 0; i < effect->files.count; i++)
        p->random = hh_hash_text(p->random, effect->files.items[i].text);
    for (int i = 0; i < SECRET_MIXES; i++)
        add_mix(p, &clock, i ? p->meshes.items[i % p->meshes.count] : opening.mesh, true, !i);
    if (!*opening.mesh) return;
    const char *name = hh_format(p->arena, "On the %s", opening.mesh);
    add_case(p, (Request){{name, NULL, opening, .is_secret = true}, p->most_primitives, true});
}

bool hh_make_target(hh_arena *arena, hh_trial *reference, uint32_t most_primitives,
                    hh_target *target, hh_diagnostics *diagnostics) {
    const hh_script *script = reference->scene->script;
    hh_effect *effect = script->whole;
    Planner p = {.arena = arena,
                 .trial = reference,
                 .script = script,
                 .effect = effect,
                 .target = target,
                 .most_primitives = most_primitives,
                 .faults = {.arena = arena}};
    *target = (hh_target){0};
    if (!hh_criteria_of(arena, script, &target->criteria, diagnostics)) return false;
    find_opening(&p);
    hh_parameter clock = effect->clock ? *effect->clock : (hh_parameter){0};
    choose_meshes(&p);
    add_case(&p, (Request){{OPENING, NULL, target->opening}, PLAIN_SIZE});
    if (!target->cases.count && p.faults.list.count)
        return hh_fail_at(diagnostics, p.faults.list.items->place, "%s",
                          p.faults.list.items->message);
    if (!target->cases.count)
        return hh_fail(diagnostics, "the reference makes too many primitives to compare");
    add_cases(&p, clock);
    for (int i = 0; i < target->cases.count; i++)
        if (shows_something(&target->cases.items[i].expected)) return true;
    return hh_fail(diagnostics, "the reference draws nothing, so there is nothing to compare");
}
