#include "exercise/assets.h"

#include "effect/file_layers.h"
#include "effect/file_names.h"
#include "image/file.h"
#include "mesh/read.h"
#include "scene/glib/glib.h"
#include "scene/textures.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 10 << 20, MOST_DECODED_BYTES = 200 * 1000 * 1000 };

// Choosing

static bool add_file(hh_arena *arena, const hh_entry *entry, const char *name, hh_files *files,
                     hh_diagnostics *diagnostics) {
    if (hh_find_file(files, name)) return true;
    double size = entry->size;
    for (int i = 0; i < files->count; i++) size += (double)files->items[i].length;
    if (size > MOST_BYTES || files->count == HH_MAX_SCENE_ASSETS)
        return hh_fail(diagnostics, "an exercise holds up to %d images and models, of %d MB in all",
                       HH_MAX_SCENE_ASSETS, MOST_BYTES >> 20);
    hh_span bytes = entry->read(arena, entry);
    if (!bytes.bytes) return hh_fail(diagnostics, "%s cannot be read", entry->path);
    HH_PUSH(arena, *files, (hh_file){hh_format(arena, "%s", name), bytes.bytes, bytes.size});
    return true;
}

static bool choose_for_scene(hh_arena *arena, const hh_script *script, hh_entries entries,
                             hh_files *files, hh_diagnostics *diagnostics) {
    hh_files names = {0};
    for (int i = 0; i < entries.count; i++) HH_PUSH(arena, names, (hh_file){entries.items[i].path});
    for (int i = 0; i < script->assets.count; i++) {
        const hh_asset *asset = &script->assets.items[i];
        if (hh_is_builtin_asset(asset)) continue;
        const hh_file *found = hh_find_asset(arena, &names, script->file->name, asset->name);
        if (!found && !asset->is_optional)
            return hh_fail_at(diagnostics, asset->place, "'%s' is missing", asset->name);
        if (found &&
            !add_file(arena, &entries.items[found - names.items], found->name, files, diagnostics))
            return false;
    }
    return true;
}

// The path's first folder, or else the file's name without its extension.
static const char *owner_of(hh_arena *arena, const char *path) {
    const char *end = strchr(path, '/') ? strchr(path, '/') : strrchr(path, '.');
    return hh_copy_string(arena, path, end ? (size_t)(end - path) : strlen(path));
}

bool hh_is_named_for_sampler(hh_arena *arena, const hh_parameters *parameters, const char *path) {
    const char *owner = owner_of(arena, path);
    for (int i = 0; i < parameters->list.count; i++) {
        const hh_parameter *each = &parameters->list.items[i];
        if (each->type->kind == HH_SAMPLER
                ? hh_is_part_of(owner, each->name)
                : hh_takes_table(each->uniform) && hh_equal(owner, each->uniform->link_name))
            return true;
    }
    return false;
}

bool hh_choose_assets(hh_arena *arena, const hh_scene *scene, hh_entries entries, hh_files *files,
                      hh_diagnostics *diagnostics) {
    const hh_effect *whole = scene->script->whole;
    if (scene->script->file)
        return choose_for_scene(arena, scene->script, entries, files, diagnostics);
    bool has_samplers = false;
    for (int i = 0; i < whole->parameters.list.count; i++)
        has_samplers |= whole->parameters.list.items[i].type->kind == HH_SAMPLER;
    for (const hh_entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        // A program may well be named after its sampler.
        if (hh_find_file(&whole->files, entry->path)) continue;
        if (hh_is_named_for_sampler(arena, &whole->parameters, entry->path)) {
            if (!add_file(arena, entry, entry->path, files, diagnostics)) return false;
        } else if (has_samplers &&
                   hh_classify_file(arena, entry->path, NULL, false).kind == HH_IMAGE_FILE) {
            return hh_fail(diagnostics,
                           "no sampler reads '%s'; give it, or its folder, a sampler's name",
                           entry->path);
        }
    }
    return true;
}

// Opening

static bool decode(hh_arena *arena, const hh_file *file, hh_pixels *kept,
                   hh_diagnostics *diagnostics) {
    hh_arena scratch = {0};
    uint8_t *bytes = hh_copy(&scratch, file->text, file->length + 1);
    hh_pixels pixels = {0};
    int orientation = hh_take_orientation(bytes, file->length);
    hh_image_status status = hh_decode_image(bytes, file->length, &pixels);
    hh_arena_free(&scratch);
    if (status == HH_IMAGE_READ) status = hh_fit_image(&pixels, orientation, HH_MAX_IMAGE_SIDE);
    *kept = pixels;
    kept->bytes =
        status == HH_IMAGE_READ ? hh_copy(arena, pixels.bytes, hh_pixels_size(pixels)) : NULL;
    free(pixels.bytes);
    return kept->bytes ||
           hh_fail(diagnostics, "'%s' %s", file->name,
                   status == HH_IMAGE_IS_WEBP
                       ? "is a WebP, which an exercise cannot hold; save it as a PNG or a JPEG"
                       : hh_image_fault(status));
}

static bool is_model(hh_arena *arena, const char *name) {
    return hh_classify_file(arena, name, NULL, false).kind == HH_MESH_FILE ||
           hh_has_extension(name, "shp");
}

bool hh_open_assets(hh_arena *arena, hh_files files, hh_assets *assets,
                    hh_diagnostics *diagnostics) {
    *assets = (hh_assets){files, HH_NEW(arena, hh_pixels, files.count)};
    size_t size = 0;
    for (int i = 0; i < files.count; i++) {
        if (is_model(arena, files.items[i].name)) continue;
        if (!decode(arena, &files.items[i], &assets->pixels[i], diagnostics)) return false;
        size += hh_pixels_size(assets->pixels[i]);
        if (size > MOST_DECODED_BYTES)
            return hh_fail(diagnostics, "an exercise's images may have %d million pixels in all",
                           MOST_DECODED_BYTES / 4 / 1000 / 1000);
    }
    return true;
}

// Giving

const char **hh_samplers_of(hh_arena *arena, const hh_files *files) {
    const char **owners = HH_NEW(arena, const char *, files->count);
    const char **samplers = HH_NEW(arena, const char *, files->count);
    for (int i = 0; i < files->count; i++) owners[i] = owner_of(arena, files->items[i].name);
    for (int i = 0; i < files->count; i++) {
        hh_names layers = {0};
        for (int k = 0; k < files->count; k++)
            if (hh_equal(owners[k], owners[i])) HH_PUSH(arena, layers, files->items[k].name);
        bool are_faces = hh_sort_layers(layers.items, layers.count);
        for (int k = 0; k < layers.count && !(are_faces && k == 6); k++)
            if (layers.items[k] == files->items[i].name)
                samplers[i] =
                    layers.count > 1 ? hh_format(arena, "%s.%d", owners[i], k) : owners[i];
    }
    return samplers;
}

static bool give_to_scene(hh_scene *scene, const hh_asset *asset, const hh_file *file,
                          hh_pixels pixels, hh_diagnostics *diagnostics) {
    if (asset->kind == HH_IMAGE_ASSET)
        return hh_scene_set_asset(scene, asset->name, pixels, diagnostics);
    if (asset->kind == HH_SHAPEFILE_ASSET)
        return hh_scene_set_shapefile(scene, asset, (const uint8_t *)file->text, file->length,
                                      diagnostics);
    if (hh_has_extension(file->name, "glb") || hh_has_extension(file->name, "gltf"))
        return hh_fail_at(diagnostics, asset->place,
                          "an exercise cannot hold glTF; save '%s' as OBJ, STL, PLY or OFF",
                          file->name);
    hh_mesh *mesh =
        hh_mesh_read(file->text, file->length, &(hh_mesh_options){.name = file->name}, diagnostics);
    if (mesh) hh_scene_set_model(scene, asset, mesh);
    return mesh;
}

bool hh_give_assets(hh_scene *scene, const hh_assets *assets, hh_diagnostics *diagnostics) {
    const hh_script *script = scene->script;
    const hh_files *files = &assets->files;
    hh_arena scratch = {0};
    bool has_all = true;
    for (int i = 0; i < script->assets.count; i++) {
        const hh_asset *asset = &script->assets.items[i];
        const hh_file *file = hh_find_asset(&scratch, files, script->file->name, asset->name);
        if (file && !hh_is_builtin_asset(asset))
            has_all &=
                give_to_scene(scene, asset, file, assets->pixels[file - files->items], diagnostics);
    }
    const char **samplers = script->file ? NULL : hh_samplers_of(&scratch, files);
    for (int i = 0; samplers && i < files->count; i++)
        if (samplers[i])
            has_all &= hh_scene_set_image(scene, samplers[i], assets->pixels[i], diagnostics);
    hh_arena_free(&scratch);
    return has_all;
}
