#include "native/assets.h"

#include "effect/file_names.h"
#include "exercise/assets.h"
#include "native/builtin_meshes.h"
#include "native/folders.h"
#include "native/import.h"
#include "native/import_image.h"
#include "native/whole_file.h"
#include "scene/glib/glib.h"
#include "scene/textures.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *folder_of(hh_arena *arena, const char *path) {
    return hh_copy_string(arena, path, (size_t)(hh_base_name(path) - path));
}

// Tells of each problem as a warning.
static void pass_on(const hh_diagnostics *problems, hh_place place, hh_diagnostics *diagnostics) {
    for (int i = 0; i < problems->list.count; i++) {
        const hh_diagnostic *each = &problems->list.items[i];
        hh_warn_at(diagnostics, place, "%s%s", each->message,
                   each->severity == HH_ERROR ? "; a stand-in is drawn" : "");
    }
}

// A scene's

// Looks where the name points, beside the scene file, and in the folders beside that. NULL if it is
// in none of them.
static const char *locate(hh_arena *arena, const hh_script *script, const char *folder,
                          const hh_asset *asset) {
    const char *beside = folder_of(arena, script->file->name);
    hh_names names = {0};
    hh_list_folder(arena, folder, beside, &names);
    for (int i = 0, count = names.count; i < count; i++)
        hh_list_folder(arena, folder, hh_format(arena, "%s/", names.items[i]), &names);
    hh_list_folder(arena, folder, folder_of(arena, asset->path), &names);
    hh_files files = {0};
    for (int i = 0; i < names.count; i++) HH_PUSH(arena, files, (hh_file){names.items[i]});
    const hh_file *file = hh_find_asset(arena, &files, script->file->name, asset->name);
    const char *path = file ? hh_format(arena, "%s%s", folder, file->name) : NULL;
    return path && hh_is_file(path) ? path : NULL;
}

static bool load_shapefile(hh_scene *scene, const hh_asset *asset, const char *path,
                           hh_diagnostics *problems) {
    size_t size;
    char *bytes = hh_read_whole_file(path, &size);
    if (!bytes) return hh_fail(problems, "cannot read '%s': %s", path, strerror(errno));
    bool is_set = hh_scene_set_shapefile(scene, asset, (const uint8_t *)bytes, size, problems);
    free(bytes);
    return is_set;
}

static bool load(hh_scene *scene, const hh_asset *asset, const char *folder,
                 hh_diagnostics *problems) {
    bool is_builtin = hh_is_builtin_asset(asset);
    const char *path = is_builtin ? NULL : locate(problems->arena, scene->script, folder, asset);
    if (asset->kind == HH_IMAGE_ASSET) {
        hh_pixels image = path ? hh_open_image(path, problems) : (hh_pixels){0};
        bool is_set = hh_scene_set_asset(scene, asset->name, image, problems) && image.bytes;
        free(image.bytes);
        return is_set;
    }
    if (asset->kind == HH_SHAPEFILE_ASSET)
        return path && load_shapefile(scene, asset, path, problems);
    hh_mesh *mesh = is_builtin ? hh_builtin_mesh(asset->name, problems)
                    : path     ? hh_open_mesh(path, &(hh_mesh_options){0}, problems)
                               : NULL;
    hh_scene_set_model(scene, asset, mesh);
    return mesh;
}

static void load_for_scene(hh_scene *scene, const char *folder, hh_diagnostics *diagnostics) {
    for (int i = 0; i < scene->script->assets.count; i++) {
        const hh_asset *asset = &scene->script->assets.items[i];
        hh_arena scratch = {0};
        hh_diagnostics problems = {.arena = &scratch};
        bool is_loaded = load(scene, asset, folder, &problems);
        if (!is_loaded && !problems.error_count && !asset->is_optional)
            hh_fail(&problems, "'%s' is missing", asset->name);
        pass_on(&problems, asset->place, diagnostics);
        hh_arena_free(&scratch);
    }
}

// A lone program's

typedef struct {
    const char *sampler, *path;
} Image;

typedef HH_LIST(Image) Images;

// Any shader, note or model may happen to share a sampler's name.
static bool is_image_or_table(hh_arena *arena, const char *path) {
    return hh_classify_file(arena, path, NULL, false).kind == HH_IMAGE_FILE ||
           hh_has_extension(path, "csv") || hh_has_extension(path, "h") ||
           hh_has_extension(path, "txt");
}

// Those beside the program that are named for its samplers, or lie in folders that are.
static Images find_images(hh_arena *arena, const hh_effect *effect,
                          const hh_shader_files *shaders) {
    if (shaders->is_built_in) return (Images){0};
    const char *folder =
        hh_format(arena, "%s%s", shaders->folder, folder_of(arena, effect->files.items->name));
    hh_names beside = {0}, names = {0};
    hh_list_folder(arena, folder, "", &beside);
    for (int i = 0; i < beside.count; i++) {
        const char *within = hh_format(arena, "%s/", beside.items[i]);
        if (hh_is_named_for_sampler(arena, &effect->parameters, within))
            hh_list_folder(arena, folder, within, &names);
        if (hh_is_named_for_sampler(arena, &effect->parameters, beside.items[i]))
            HH_PUSH(arena, names, beside.items[i]);
    }
    hh_files files = {0};
    for (int i = 0; i < names.count; i++)
        if (is_image_or_table(arena, names.items[i]) &&
            !hh_find_file(&effect->files, names.items[i]))
            HH_PUSH(arena, files, (hh_file){names.items[i]});
    const char **samplers = hh_samplers_of(arena, &files);
    Images images = {0};
    for (int i = 0; i < files.count; i++)
        if (samplers[i])
            HH_PUSH(arena, images,
                    (Image){samplers[i], hh_format(arena, "%s%s", folder, files.items[i].name)});
    return images;
}

static void load_for_program(hh_scene *scene, const hh_shader_files *shaders,
                             hh_diagnostics *diagnostics) {
    hh_arena scratch = {0};
    hh_diagnostics problems = {.arena = &scratch};
    Images images = find_images(&scratch, scene->script->whole, shaders);
    for (const Image *each = images.items; each < images.items + images.count; each++) {
        // One that the user has given since stays through a reload.
        if (hh_scene_asset(scene, each->sampler)) continue;
        hh_pixels pixels = hh_open_image(each->path, &problems);
        if (pixels.bytes) hh_scene_set_image(scene, each->sampler, pixels, &problems);
        free(pixels.bytes);
    }
    pass_on(&problems, (hh_place){0}, diagnostics);
    hh_arena_free(&scratch);
}

// Both

void hh_load_assets(hh_scene *scene, const hh_shader_files *shaders, hh_diagnostics *diagnostics) {
    if (scene->script->file)
        load_for_scene(scene, shaders->folder, diagnostics);
    else
        load_for_program(scene, shaders, diagnostics);
}

bool hh_is_asset_file(const hh_scene *scene, const hh_shader_files *shaders, const char *path) {
    const hh_script *script = scene->script;
    hh_arena scratch = {0};
    Images images = script->file ? (Images){0} : find_images(&scratch, script->whole, shaders);
    bool is_found = false;
    for (int i = 0; i < images.count; i++) is_found |= hh_is_same_file(images.items[i].path, path);
    for (int i = 0; i < script->assets.count; i++) {
        hh_arena_free(&scratch);
        const char *own = locate(&scratch, script, shaders->folder, &script->assets.items[i]);
        is_found |= own && hh_is_same_file(own, path);
    }
    hh_arena_free(&scratch);
    return is_found;
}
