#include "native/cli/session.h"

#include "inspect/choose.h"
#include "inspect/inspect.h"
#include "native/assets.h"
#include "native/import.h"
#include "native/import_image.h"
#include "native/report.h"
#include "scene/glib/glib.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void hh_session_start(hh_session *session, const hh_options *options) {
    *session = (hh_session){
        .options = options, .scene = hh_scene_new(), .diagnostics = {.arena = &session->messages}};
    if (options->width) {
        session->scene->width = options->width;
        session->scene->height = options->height;
    }
}

void hh_session_free(hh_session *session) {
    hh_scene_free(session->scene);
    hh_arena_free(&session->messages);
    hh_arena_free(&session->names);
    hh_arena_free(&session->shader_arena);
}

static void report(hh_session *session, const hh_shader_files *shaders) {
    if (session->json)
        hh_describe_diagnostics(session->json, &session->diagnostics);
    else
        hh_print_diagnostics(&session->diagnostics, shaders);
}

void hh_session_report(hh_session *session) {
    report(session, &session->shaders);
    hh_arena_free(&session->messages);
}

bool hh_session_set_effect(hh_session *session, const char *effect, bool is_edit) {
    hh_arena arena = {0};
    hh_shader_files shaders;
    bool is_set =
        hh_read_shaders(&arena, effect, &shaders, &session->diagnostics) &&
        hh_scene_set_script(session->scene, hh_read_script(&shaders.files, &session->diagnostics),
                            is_edit, &session->diagnostics);
    if (is_set) hh_load_assets(session->scene, &shaders, &session->diagnostics);
    // These point into the text just read, whether or not it is kept.
    report(session, &shaders);
    hh_arena_free(is_set ? &session->shader_arena : &arena);
    if (!is_set) return false;
    session->shader_arena = arena;
    session->shaders = shaders;
    if (!is_edit) session->effect_name = hh_format(&session->names, "%s", effect);
    return true;
}

bool hh_session_set_mesh(hh_session *session, const char *name) {
    hh_mesh *mesh = hh_open_mesh(name, &session->options->mesh_options, &session->diagnostics);
    if (!mesh) return false;
    hh_scene_set_mesh(session->scene, mesh);
    session->mesh_name = hh_format(&session->names, "%s", name);
    return true;
}

static bool set_image(hh_session *session, const char *name, const char *path) {
    hh_diagnostics *diagnostics = &session->diagnostics;
    hh_pixels image = hh_open_image(path, diagnostics);
    bool is_set = image.bytes && hh_scene_set_image(session->scene, name, image, diagnostics);
    free(image.bytes);
    return is_set;
}

bool hh_session_set_texture(hh_session *session, const char *sampler, const char *path) {
    hh_arena *arena = &session->messages;
    hh_image_paths layers;
    if (!hh_list_layers(arena, path, &layers)) return set_image(session, sampler, path);
    if (!layers.count) return hh_fail(&session->diagnostics, "'%s' holds no images", path);
    for (int i = 0; i < layers.count; i++)
        if (!set_image(session, hh_format(arena, "%s.%d", sampler, i), layers.items[i]))
            return false;
    return true;
}

// A file that a shader names lies beside that shader.
static const char *locate_mesh(hh_session *session, const char *name) {
    if (name[0] == '/' || !strchr(name, '.')) return name;
    const char *shader = session->shaders.files.items->name;
    return hh_format(&session->messages, "%s%.*s%s", session->shaders.folder,
                     (int)(hh_base_name(shader) - shader), shader, name);
}

bool hh_session_set_preset(hh_session *session, const hh_preset *preset) {
    hh_scene *scene = session->scene;
    const hh_preset *opening = &scene->script->whole->opening;
    const char *mesh = locate_mesh(session, preset->mesh ? preset->mesh : opening->mesh);
    bool keeps_mesh =
        session->is_mesh_chosen || (scene->mesh && hh_equal(mesh, session->mesh_name));
    scene->time = isnan(preset->time) ? opening->time : preset->time;
    return (keeps_mesh || hh_session_set_mesh(session, mesh)) &&
           hh_scene_set_parameters(scene, preset->assignments ? preset->assignments : "", true,
                                   &session->diagnostics) &&
           hh_camera_read(&scene->camera, preset->camera ? preset->camera : opening->camera,
                          &session->diagnostics);
}

static const hh_preset *find_preset(hh_session *session, const char *name) {
    const hh_effect *effect = session->scene->script->whole;
    if (!name) return &effect->opening;
    hh_text names = {.arena = &session->messages};
    for (int i = 0; i < effect->presets.count; i++) {
        const hh_preset *preset = &effect->presets.items[i];
        if (!strcasecmp(preset->name, name)) return preset;
        hh_print(&names, "%s\"%s\"", i ? ", " : "", preset->name);
    }
    hh_fail(&session->diagnostics, "unknown preset '%s'; this effect has %s", name,
            names.length ? names.chars : "none");
    return NULL;
}

static bool apply_values(hh_session *session) {
    const hh_options *options = session->options;
    hh_scene *scene = session->scene;
    for (int i = 0; i < options->assignments.count; i++)
        if (!hh_scene_set_parameters(scene, options->assignments.items[i], false,
                                     &session->diagnostics))
            return false;
    for (int i = 0; i < options->textures.count; i++) {
        const char *given = options->textures.items[i];
        size_t length = strcspn(given, "=");
        const char *sampler = hh_copy_string(&session->messages, given, length);
        if (!hh_session_set_texture(session, sampler, given + length + 1)) return false;
    }
    if (options->has_object &&
        !hh_scene_select_object(scene, options->object, &session->diagnostics))
        return false;
    if (options->mesh && !hh_script_has_mesh(scene->script))
        return hh_fail(&session->diagnostics,
                       "this scene names its own shapes; to draw --mesh, give it a line 'Mesh'");
    const int *window = scene->script->window_size;
    if (window[0] && !options->width) scene->width = window[0], scene->height = window[1];
    if (scene->script->note)
        hh_warn_at(&session->diagnostics, (hh_place){0}, "the scene says: %s", scene->script->note);
    if (!isnan(options->time)) scene->time = options->time;
    return !options->camera ||
           hh_camera_read(&scene->camera, options->camera, &session->diagnostics);
}

bool hh_session_open(hh_session *session, const char *effect) {
    const hh_options *options = session->options;
    if (!hh_session_set_effect(session, effect, false)) return false;
    const hh_preset *preset = find_preset(session, options->preset);
    session->is_mesh_chosen = options->mesh;
    // The user's mesh comes last, so that a mistyped value is not met after a long read.
    return preset && hh_session_set_preset(session, preset) && apply_values(session) &&
           (!options->mesh || hh_session_set_mesh(session, options->mesh)) &&
           hh_scene_check_mesh(session->scene, &session->diagnostics) && hh_session_choose(session);
}

bool hh_session_choose(hh_session *session) {
    const hh_options *options = session->options;
    hh_scene *scene = session->scene;
    const hh_preset *opening = &scene->script->whole->opening;
    hh_camera usual = {0};
    hh_camera_read(&usual, opening->camera, &session->diagnostics);
    hh_givens givens = {.has_mesh =
                            session->is_mesh_chosen || !hh_equal(session->mesh_name, opening->mesh),
                        .has_camera = options->camera ||
                                      !hh_equal(hh_camera_text(&session->messages, &usual),
                                                hh_camera_text(&session->messages, &scene->camera)),
                        .has_time = !isnan(options->time) || scene->time != opening->time,
                        .is_new = true};
    hh_choice choice = hh_scene_choose(&session->messages, scene, givens);
    if (!choice.note) return true;
    fprintf(stderr, "hedgehog: note: %s\n", choice.note);
    const hh_preset *view = &choice.view;
    hh_scene_aid(scene, choice.aids);
    if (!isnan(view->time)) scene->time = view->time;
    return (!view->assignments ||
            hh_scene_set_parameters(scene, view->assignments, false, &session->diagnostics)) &&
           (!view->camera || hh_camera_read(&scene->camera, view->camera, &session->diagnostics)) &&
           (!view->mesh || hh_session_set_mesh(session, view->mesh));
}

bool hh_session_explain(hh_session *session) {
    hh_explanations explanations = {.diagnostics = &session->diagnostics};
    return hh_scene_explain(session->scene, &explanations);
}
