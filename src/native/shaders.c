#include "native/shaders.h"

#include "base/embedded.h"
#include "base/limits.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

extern const hh_embedded_file hh_effect_files[];

static const char *const extensions[][HH_STAGE_COUNT] = {
    {".vert", ".geom", ".frag"},
    {".vs", ".gs", ".fs"},
    {".vsh", ".gsh", ".fsh"},
};

// A file name taken apart.
typedef struct {
    const char *name;
    size_t stem_length;
    hh_stage stage; // HH_STAGE_COUNT if it is no shader's.
    int family;     // Its row of `extensions`.
} Name;

typedef HH_LIST(Name) Names;

static Name parse_name(const char *name) {
    size_t length = strlen(name);
    // Editors like a last .glsl, as in fur.geom.glsl.
    if (length > 5 && !strcasecmp(name + length - 5, ".glsl")) length -= 5;
    for (int family = 0; family < HH_COUNT(extensions); family++) {
        for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
            const char *extension = extensions[family][stage];
            size_t size = strlen(extension);
            if (length > size && !strncasecmp(name + length - size, extension, size))
                return (Name){name, length - size, stage, family};
        }
    }
    const char *dot = strrchr(name, '.');
    return (Name){name, dot ? (size_t)(dot - name) : length, HH_STAGE_COUNT};
}

bool hh_is_shader_path(const char *path) {
    return parse_name(path).stage != HH_STAGE_COUNT;
}

// Built-in effects

const char *hh_builtin_effect_name(hh_arena *arena, int index) {
    for (const hh_embedded_file *file = hh_effect_files; file->name; file++)
        if (parse_name(file->name).stage == HH_GEOMETRY && !index--)
            return hh_copy_string(arena, file->name, strcspn(file->name, "/"));
    return NULL;
}

static bool read_builtin(const char *effect, hh_shader_files *files) {
    size_t length = strlen(effect);
    for (const hh_embedded_file *file = hh_effect_files; file->name; file++) {
        if (strncmp(file->name, effect, length) != 0 || file->name[length] != '/') continue;
        hh_stage stage = parse_name(file->name).stage;
        files->sources.texts[stage] = file->bytes;
        files->sources.lengths[stage] = file->size;
        files->paths[stage] = file->name;
    }
    return files->paths[HH_GEOMETRY];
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

static bool fail_unreadable(const char *path, hh_diagnostics *diagnostics) {
    return hh_fail(diagnostics, "cannot read '%s': %s", path, strerror(errno));
}

// `prefix` is empty, or a folder's path with its last slash.
static bool list_shaders(hh_arena *arena, const char *prefix, Names *names) {
    DIR *folder = opendir(*prefix ? prefix : ".");
    if (!folder) return false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        // Editors and macOS leave hidden files that end like the shader itself.
        if (entry->d_name[0] == '.' || !hh_is_shader_path(entry->d_name)) continue;
        Name name = parse_name(hh_format(arena, "%s", entry->d_name));
        HH_PUSH(arena, *names, name);
    }
    closedir(folder);
    return true;
}

// How surely `other` belongs with `known`: not at all, by its folder, by its name, or by its name
// and its kind of extension too.
static int kinship(const Name *known, const Name *other, bool is_folder) {
    bool is_namesake = known->name && known->stem_length == other->stem_length &&
                       !memcmp(known->name, other->name, known->stem_length);
    return !is_namesake ? is_folder : known->family == other->family ? 3 : 2;
}

// Leaves `chosen` as it was if no file fits, and fails if two fit equally well.
static bool choose(const Names *names, hh_stage stage, Name known, bool is_folder, Name *chosen,
                   hh_diagnostics *diagnostics) {
    int best = 0;
    const char *rival = NULL;
    for (const Name *name = names->items; name != names->items + names->count; name++) {
        int score = name->stage == stage ? kinship(&known, name, is_folder) : 0;
        if (score && score == best) rival = name->name;
        if (score <= best) continue;
        best = score;
        rival = NULL;
        *chosen = *name;
    }
    if (!rival) return true;
    return hh_fail(diagnostics, "'%s' and '%s' could each be the %s shader; %s", chosen->name,
                   rival, hh_stage_name(stage),
                   known.name ? "rename one of them" : "give the path of one");
}

// Reads one byte past the limit at most, which is enough for the compiler to refuse the text.
static bool read_stage(hh_arena *arena, hh_stage stage, hh_shader_files *files) {
    FILE *file = fopen(files->paths[stage], "rb");
    if (!file) return false;
    hh_text text = {.arena = arena};
    char piece[4096];
    do {
        hh_append(&text, piece, fread(piece, 1, sizeof piece, file));
    } while (!feof(file) && !ferror(file) && text.length <= HH_MAX_SOURCE_BYTES);
    files->sources.texts[stage] = text.chars;
    files->sources.lengths[stage] = text.length;
    bool is_read = !ferror(file);
    fclose(file);
    return is_read;
}

static bool read_files(hh_arena *arena, const char *path, bool is_folder, hh_shader_files *files,
                       hh_diagnostics *diagnostics) {
    const char *slash = strrchr(path, '/'), *base = slash ? slash + 1 : path;
    const char *prefix = is_folder ? hh_format(arena, *base ? "%s/" : "%s", path)
                                   : hh_copy_string(arena, path, (size_t)(base - path));
    Names names = {0};
    if (!list_shaders(arena, prefix, &names) && is_folder)
        return fail_unreadable(path, diagnostics);

    Name chosen[HH_STAGE_COUNT] = {0}, known = {0};
    if (!is_folder) {
        known = parse_name(base);
        chosen[known.stage == HH_STAGE_COUNT ? HH_GEOMETRY : known.stage] = known;
    }
    static const hh_stage order[] = {HH_GEOMETRY, HH_VERTEX, HH_FRAGMENT};
    for (int i = 0; i < HH_STAGE_COUNT; i++) {
        hh_stage stage = order[i];
        if (!chosen[stage].name &&
            !choose(&names, stage, known, is_folder, &chosen[stage], diagnostics))
            return false;
        known = chosen[HH_GEOMETRY];
        if (!known.name)
            return hh_fail(diagnostics, "there is no geometry shader (.geom or .gs) %s '%s'",
                           is_folder ? "in" : "named like", path);
        if (!chosen[stage].name) continue;
        files->paths[stage] = hh_format(arena, "%s%s", prefix, chosen[stage].name);
        if (!read_stage(arena, stage, files))
            return fail_unreadable(files->paths[stage], diagnostics);
    }
    return true;
}

bool hh_read_shaders(hh_arena *arena, const char *effect, hh_shader_files *files,
                     hh_diagnostics *diagnostics) {
    *files = (hh_shader_files){0};
    struct stat status;
    bool exists = !stat(effect, &status), is_folder = exists && S_ISDIR(status.st_mode);
    if (read_builtin(effect, files)) {
        // An exported effect's folder has the name of the effect that it began as.
        hh_diagnostics ignored = {.arena = arena};
        if (is_folder && read_files(arena, effect, true, &(hh_shader_files){0}, &ignored))
            hh_warn_at(diagnostics, (hh_place){0},
                       "using the built-in effect '%s'; for the folder of that name write ./%s",
                       effect, effect);
        return true;
    }
    if (exists) return read_files(arena, effect, is_folder, files, diagnostics);
    return strpbrk(effect, "./") ? fail_unreadable(effect, diagnostics)
                                 : fail_unknown(arena, effect, diagnostics);
}
