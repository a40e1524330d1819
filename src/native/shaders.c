#include "native/shaders.h"

#include "base/embedded.h"
#include "base/limits.h"
#include "effect/file_groups.h"
#include "effect/file_names.h"
#include "native/folders.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

extern const hh_embedded_file hh_effect_files[];

// A project's shaders may lie in a folder such as assets/shaders.
enum { DEEPEST_FOLDER = 2 };

// Built-in effects

const char *hh_builtin_effect_name(hh_arena *arena, int index) {
    for (const hh_embedded_file *file = hh_effect_files; file->name; file++) {
        size_t length = strcspn(file->name, "/");
        bool is_first =
            file == hh_effect_files || strncmp(file->name, file[-1].name, length + 1) != 0;
        if (is_first && !index--) return hh_copy_string(arena, file->name, length);
    }
    return NULL;
}

static bool read_builtin(hh_arena *arena, const char *effect, hh_shader_files *shaders) {
    shaders->folder = hh_format(arena, "%s/", effect);
    size_t length = strlen(shaders->folder);
    for (const hh_embedded_file *file = hh_effect_files; file->name; file++)
        if (!strncmp(file->name, shaders->folder, length))
            HH_PUSH(arena, shaders->files, (hh_file){file->name + length, file->bytes, file->size});
    shaders->is_built_in = shaders->files.count > 0;
    return shaders->is_built_in;
}

static bool fail_unknown(hh_arena *arena, const char *effect, hh_diagnostics *diagnostics) {
    hh_text names = {.arena = arena};
    const char *name;
    for (int i = 0; (name = hh_builtin_effect_name(arena, i)); i++)
        hh_print(&names, "%s%s", i ? ", " : "", name);
    return hh_fail(diagnostics, "unknown effect '%s': it is no file or folder, and none of %s",
                   effect, names.chars);
}

// Effects on disk

typedef struct {
    hh_arena *arena;
    const char *folder;
    hh_files files; // All that have been read.
    hh_diagnostics *diagnostics;
} Reader;

static bool fail_unreadable(const char *path, hh_diagnostics *diagnostics) {
    return hh_fail(diagnostics, "cannot read '%s': %s", path, strerror(errno));
}

static const char *path_of(const Reader *reader, const char *name) {
    return hh_format(reader->arena, "%s%s", reader->folder, name);
}

// Stops soon after the limit, which is enough for the compiler to refuse the text.
static bool read_file(Reader *reader, const char *name) {
    const char *path = path_of(reader, name);
    FILE *file = fopen(path, "rb");
    if (!file) return fail_unreadable(path, reader->diagnostics);
    hh_text text = {.arena = reader->arena};
    char piece[4096];
    do {
        hh_append(&text, piece, fread(piece, 1, sizeof piece, file));
    } while (!feof(file) && !ferror(file) && text.length <= HH_MAX_SOURCE_BYTES);
    bool is_read = !ferror(file) || fail_unreadable(path, reader->diagnostics);
    fclose(file);
    HH_PUSH(reader->arena, reader->files, (hh_file){name, text.chars, text.length});
    return is_read;
}

// What is not there is left for the compiler to report, on the line that asks for it.
static bool read_if_there(Reader *reader, const char *name) {
    return hh_find_file(&reader->files, name) || !hh_is_file(path_of(reader, name)) ||
           read_file(reader, name);
}

// Each new file is reached in its turn, and so are those that it includes.
static bool read_includes(Reader *reader) {
    for (int i = 0; i < reader->files.count && reader->files.count <= HH_MAX_GROUPED_FILES; i++) {
        hh_file file = reader->files.items[i];
        hh_outline outline = hh_outline_of(reader->arena, &file);
        for (int k = 0; k < outline.includes.count; k++) {
            hh_names names =
                hh_include_names(reader->arena, file.name, outline.includes.items[k].path);
            for (int n = 0; n < names.count; n++)
                if (!read_if_there(reader, names.items[n])) return false;
        }
    }
    return true;
}

static bool list_folder(Reader *reader, const char *inner, hh_names *names) {
    return hh_list_folder(reader->arena, reader->folder, inner, names);
}

static bool read_beside(Reader *reader, const char *name, hh_files *program) {
    hh_file_class class = hh_classify_file(reader->arena, name, NULL, true);
    if (class.kind == HH_UNSUPPORTED_FILE) return hh_fail(reader->diagnostics, "%s", class.message);
    if (class.kind == HH_ARCHIVE_FILE)
        return hh_fail(reader->diagnostics, "'%s' is an archive; unzip it, and open its folder",
                       name);
    if (class.kind == HH_MESH_FILE || class.kind == HH_IMAGE_FILE)
        return hh_fail(reader->diagnostics, "'%s' is not a shader; give it to an effect with %s",
                       name, class.kind == HH_MESH_FILE ? "--mesh" : "--texture");
    if (!read_file(reader, name)) return false;
    hh_names names = {0};
    list_folder(reader, "", &names);
    const char *stem = hh_stem_of(reader->arena, name);
    for (int i = 0; i < names.count; i++)
        if (hh_may_be_shader(names.items[i]) && !hh_is_scene_file(names.items[i]) &&
            (class.kind == HH_SCENE_FILE ||
             hh_are_namesakes(stem, hh_stem_of(reader->arena, names.items[i]))) &&
            !read_if_there(reader, names.items[i]))
            return false;
    if (!read_includes(reader)) return false;
    *program = hh_program_of_first(reader->arena, &reader->files);
    return true;
}

// Goes down a level only while it has found no program.
static bool find_programs(Reader *reader, hh_names *names, hh_file_groups *groups) {
    for (int depth = 0, next = 0;; depth++) {
        int first = next;
        for (; next < names->count && reader->files.count <= HH_MAX_GROUPED_FILES; next++)
            if (hh_may_be_shader(names->items[next]) && !read_if_there(reader, names->items[next]))
                return false;
        if (!read_includes(reader) ||
            !hh_group_files(reader->arena, &reader->files, groups, reader->diagnostics))
            return false;
        if (groups->count || depth == DEEPEST_FOLDER) return true;
        for (int i = first; i < next; i++)
            list_folder(reader, hh_format(reader->arena, "%s/", names->items[i]), names);
    }
}

static void warn_of_unused(Reader *reader, const hh_names *names, const hh_files *program) {
    for (int i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (hh_find_file(program, name)) continue;
        const hh_file *file = hh_find_file(&reader->files, name);
        hh_outline outline = file ? hh_outline_of(reader->arena, file) : (hh_outline){0};
        hh_file_class class = hh_classify_file(reader->arena, name, &outline, false);
        if (class.kind == HH_UNSUPPORTED_FILE)
            hh_warn_at(reader->diagnostics, (hh_place){0}, "%s", class.message);
        else if (class.stages)
            hh_warn_at(reader->diagnostics, (hh_place){0},
                       "'%s' is not part of the program that was opened; give its path to open it",
                       path_of(reader, name));
    }
}

static bool read_folder(Reader *reader, const char *path, hh_files *program) {
    hh_names names = {0};
    hh_file_groups groups = {0};
    if (!list_folder(reader, "", &names)) return fail_unreadable(path, reader->diagnostics);
    if (!find_programs(reader, &names, &groups)) return false;
    if (!groups.count) {
        warn_of_unused(reader, &names, program);
        return hh_fail(reader->diagnostics, "there is no shader to run in '%s'", path);
    }
    const hh_file_group *first = groups.items;
    bool is_scene = hh_is_scene_file(first->files.items->name);
    while (is_scene && !hh_is_scene_file(first[groups.count - 1].files.items->name)) groups.count--;
    // Beside a program with a geometry shader, a plain one most often draws the model itself.
    if (groups.count > 1 && (!first->has_optional_stage || first[1].has_optional_stage)) {
        hh_text list = {.arena = reader->arena};
        for (int i = 0; i < groups.count; i++)
            hh_print(&list, "%s%s", i ? ", " : "", first[i].files.items->name);
        return hh_fail(reader->diagnostics, "'%s' holds %d %s; give the path of one: %s", path,
                       groups.count, is_scene ? "scenes" : "programs", list.chars);
    }
    *program = first->files;
    if (!is_scene) warn_of_unused(reader, &names, program);
    return true;
}

static bool read_files(hh_arena *arena, const char *path, hh_shader_files *shaders,
                       hh_diagnostics *diagnostics) {
    const char *base = hh_base_name(path);
    bool is_folder = hh_is_folder(path);
    *shaders = (hh_shader_files){
        .folder = is_folder && *base ? hh_format(arena, "%s/", path)
                                     : hh_copy_string(arena, path, (size_t)(base - path))};
    Reader reader = {.arena = arena, .folder = shaders->folder, .diagnostics = diagnostics};
    return is_folder ? read_folder(&reader, path, &shaders->files)
                     : read_beside(&reader, hh_format(arena, "%s", base), &shaders->files);
}

bool hh_read_shaders(hh_arena *arena, const char *effect, hh_shader_files *shaders,
                     hh_diagnostics *diagnostics) {
    *shaders = (hh_shader_files){0};
    if (read_builtin(arena, effect, shaders)) {
        // An exported effect's folder has the name of the effect that it began as.
        hh_diagnostics ignored = {.arena = arena};
        if (hh_is_folder(effect) && read_files(arena, effect, &(hh_shader_files){0}, &ignored))
            hh_warn_at(diagnostics, (hh_place){0},
                       "using the built-in effect '%s'; for the folder of that name write ./%s",
                       effect, effect);
        return true;
    }
    struct stat status;
    if (!stat(effect, &status)) return read_files(arena, effect, shaders, diagnostics);
    return strpbrk(effect, "./") ? fail_unreadable(effect, diagnostics)
                                 : fail_unknown(arena, effect, diagnostics);
}
