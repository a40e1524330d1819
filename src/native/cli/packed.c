#include "native/cli/packed.h"

#include "base/embedded.h"
#include "base/limits.h"
#include "base/number.h"
#include "exercise/exercise.h"
#include "exercise/host.h"
#include "exercise/links.h"
#include "native/disk_entries.h"

#include <dirent.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// What web/playground/effect-folder.ts writes.
enum { FOLDER_FORMAT = 1 };
static const char README_HEADING[] = "A Hedgehog effect, format ",
                  README_COMMAND[] = "\nhedgehog view ";

typedef struct {
    hh_arena *arena;
    hh_options *options;
    hh_diagnostics *diagnostics;
    const char *folder;
    hh_strings assignments, textures; // The user's own come after these.
} Unpacker;

// These outlive main, for the handler that removes them.
static hh_arena kept;
static hh_strings temporary_folders;

static void remove_tree(const char *path) {
    DIR *folder = opendir(path);
    hh_strings inner = {0};
    for (const struct dirent *each; folder && (each = readdir(folder));)
        if (!hh_equal(each->d_name, ".") && !hh_equal(each->d_name, ".."))
            HH_PUSH(&kept, inner, hh_format(&kept, "%s/%s", path, each->d_name));
    if (folder) closedir(folder);
    for (int i = 0; i < inner.count; i++) remove_tree(inner.items[i]);
    (folder ? rmdir : unlink)(path);
}

static void remove_temporary_folders(void) {
    for (int i = 0; i < temporary_folders.count; i++) remove_tree(temporary_folders.items[i]);
    hh_arena_free(&kept);
}

static bool make_folder(Unpacker *u) {
    const char *parent = getenv("TMPDIR");
    char *folder = hh_format(&kept, "%s/hedgehog-XXXXXX", parent && *parent ? parent : "/tmp");
    if (!mkdtemp(folder))
        return hh_fail(u->diagnostics, "cannot make '%s': %s", folder, strerror(errno));
    if (!temporary_folders.count) atexit(remove_temporary_folders);
    HH_PUSH(&kept, temporary_folders, folder);
    u->folder = folder;
    return true;
}

static bool write_file(Unpacker *u, const char *name, hh_span bytes) {
    return (u->folder || make_folder(u)) &&
           hh_write_new_file(u->arena, u->folder, name, bytes, u->diagnostics);
}

// A link's key and a README's option have the same names.
static bool take_setting(Unpacker *u, hh_setting setting) {
    hh_options *options = u->options;
    hh_mesh_options *reading = &options->mesh_options;
    const char *value = setting.value;
    if (hh_equal(setting.name, "camera") && !options->camera) options->camera = value;
    if (hh_equal(setting.name, "time") && isnan(options->time))
        options->time = hh_read_number(value, strlen(value));
    if (hh_equal(setting.name, "up") && reading->up == HH_Y_UP)
        return hh_mesh_option_up(reading, value, u->diagnostics);
    if (hh_equal(setting.name, "normals") && reading->normals == HH_NORMALS_AUTO)
        return hh_mesh_option_normals(reading, value, u->diagnostics);
    if (!hh_equal(setting.name, "mesh") || options->mesh) return true;
    options->mesh = value;
    return !strpbrk(value, "./") ||
           hh_fail(u->diagnostics,
                   "its mesh is '%s', which it does not hold; give that with --mesh", value);
}

// Links

// By web/element/query-names.json, which query.ts beside it describes.
static bool is_parameter_name(hh_arena *arena, const char *name) {
    extern const hh_embedded_file hh_query_names[];
    const char *fault;
    const hh_json *lists = hh_parse_json(arena, hh_span_of(hh_query_names->bytes), &fault);
    for (const hh_json *list = lists->items; list < lists->items + lists->count; list++) {
        bool has_prefixes = hh_equal(list->key, "TRACKERS");
        for (const hh_json *each = list->items; each < list->items + list->count; each++)
            if (has_prefixes ? hh_starts_with(name, each->string) : hh_equal(name, each->string))
                return false;
    }
    return true;
}

// An include may lie above the stages, as ../noise.glsl does. They then go that much deeper.
static bool write_link_files(Unpacker *u, const hh_files *files) {
    static const char up[] = "../", down[] = "stages/stages/stages/stages/";
    size_t depth = 0, most = strlen(down) / strlen("stages/");
    for (int pass = 0; pass < 2; pass++) {
        for (const hh_file *file = files->items; file < files->items + files->count; file++) {
            size_t climb = 0;
            while (climb < most && hh_starts_with(file->name + climb * strlen(up), up)) climb++;
            if (climb > depth) depth = climb;
            const char *path =
                hh_format(u->arena, "%.*s%s", (int)((depth - climb) * strlen("stages/")), down,
                          file->name + climb * strlen(up));
            if (pass && !write_file(u, path, (hh_span){file->text, file->length})) return false;
        }
    }
    return true;
}

static bool write_link_images(Unpacker *u, const hh_json *images) {
    for (size_t i = 0; i < hh_json_length(images); i++) {
        const hh_json *image = &images->items[i];
        hh_span bytes = hh_read_data_url(u->arena, image->string);
        const char *name = hh_format(u->arena, ".image-%u", (unsigned)i);
        if (!image->key || !bytes.bytes) continue;
        if (!write_file(u, name, bytes)) return false;
        HH_PUSH(u->arena, u->textures,
                hh_format(u->arena, "%s=%s/%s", image->key, u->folder, name));
    }
    return true;
}

static bool unpack_link(Unpacker *u) {
    hh_share_link link;
    if (!hh_read_link(u->arena, u->options->operand, &link, u->diagnostics)) return false;
    for (int i = 0; link.files.count && i < link.assets.count; i++)
        HH_PUSH(u->arena, link.files, link.assets.items[i]);
    if (!write_link_files(u, &link.files) || !write_link_images(u, link.images)) return false;
    const char *effect = NULL;
    for (int i = 0; i < link.query.count; i++) {
        hh_setting each = link.query.items[i];
        if (hh_equal(each.name, "effect")) effect = each.value;
        if (hh_equal(each.name, "params")) HH_PUSH(u->arena, u->assignments, each.value);
        if (hh_equal(each.name, "images"))
            hh_warn_at(u->diagnostics, (hh_place){0},
                       "the link's images are not downloaded; give them with --texture");
        if (is_parameter_name(u->arena, each.name))
            HH_PUSH(u->arena, u->assignments, hh_format(u->arena, "%s=%s", each.name, each.value));
        if (*each.value && !take_setting(u, each)) return false;
    }
    u->options->operand = link.files.count ? u->folder : effect;
    return link.files.count || (effect && !strpbrk(effect, "./")) ||
           hh_fail(
               u->diagnostics,
               "the link holds no shaders, and names no built-in effect; nothing is downloaded");
}

// Zips

// Takes one word of a command for a POSIX shell. NULL at the end of the line.
static const char *take_word(hh_arena *arena, const char **cursor) {
    const char *at = *cursor + strspn(*cursor, " ");
    hh_text word = {.arena = arena};
    for (bool is_quoted = false; *at && (is_quoted || !strchr(" \r\n", *at)); at++) {
        if (*at == '\'')
            is_quoted = !is_quoted;
        else
            hh_append(&word, at += !is_quoted && *at == '\\' && at[1], 1);
    }
    *cursor = at;
    return word.chars;
}

// Where the README's path, which starts with the folder's name, now lies. NULL if the zip lacks it.
static const char *unpacked_path(const Unpacker *u, hh_entries entries, const char *path) {
    const char *slash = strchr(path, '/');
    return slash && hh_find_entry(entries, slash + 1)
               ? hh_format(u->arena, "%s%s", u->folder, slash)
               : NULL;
}

static bool follow_readme(Unpacker *u, hh_entries entries, const char *readme) {
    const char *rest = strstr(readme, README_COMMAND), *name, *value;
    if (!hh_starts_with(readme, README_HEADING) || !rest) return true;
    if (strtol(readme + strlen(README_HEADING), NULL, 10) > FOLDER_FORMAT)
        return hh_fail(u->diagnostics, "this folder was exported by a newer Hedgehog");
    rest += strlen(README_COMMAND);
    take_word(u->arena, &rest);
    while ((name = take_word(u->arena, &rest)) && (value = take_word(u->arena, &rest))) {
        const char *path = unpacked_path(u, entries, value);
        name += strspn(name, "-");
        if (hh_equal(name, "set"))
            HH_PUSH(u->arena, u->assignments, value);
        else if (hh_equal(name, "texture") && path)
            HH_PUSH(u->arena, u->textures,
                    hh_format(u->arena, "%.*s=%s", (int)strcspn(value, "="), value, path));
        else if (hh_equal(name, "mesh") && path && !u->options->mesh)
            u->options->mesh = path;
        else if (!take_setting(u, (hh_setting){name, value}))
            return false;
    }
    return true;
}

static bool unpack_zip(Unpacker *u) {
    const char *path = u->options->operand;
    hh_span zip = hh_read_disk_file(u->arena, path, u->diagnostics);
    hh_entries entries = {0};
    if (!zip.bytes) return false;
    if (!hh_add_zip_entries(u->arena, zip, &entries) || !entries.count)
        return hh_fail(u->diagnostics, "'%s' is damaged or empty, or is not a zip file", path);
    entries = hh_without_common_folders(u->arena, entries);
    double total = 0;
    for (int i = 0; i < entries.count; i++) total += entries.items[i].size;
    if (total > HH_MAX_ZIP_BYTES || entries.count > HH_MAX_GROUPED_FILES)
        return hh_fail(u->diagnostics, "'%s' unpacks to more than 1 GB or %d files", path,
                       HH_MAX_GROUPED_FILES);
    for (const hh_entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        hh_arena scratch = {0};
        hh_span bytes = entry->read(&scratch, entry);
        bool is_written = bytes.bytes ? write_file(u, entry->path, bytes)
                                      : hh_fail(u->diagnostics, "'%s' is damaged", path);
        hh_arena_free(&scratch);
        if (!is_written) return false;
    }
    u->options->operand = u->folder;
    const hh_entry *readme = hh_find_entry(entries, "README.txt");
    return !readme || follow_readme(u, entries, readme->read(u->arena, readme).bytes);
}

static hh_strings joined(hh_arena *arena, hh_strings first, hh_strings second) {
    for (int i = 0; i < second.count; i++) HH_PUSH(arena, first, second.items[i]);
    return first;
}

bool hh_is_exercise_file(const char *path) {
    char start[4096] = {0};
    FILE *file = hh_is_file(path) ? fopen(path, "rb") : NULL;
    if (!file) return false;
    bool is_exercise = fread(start, 1, sizeof start - 1, file) && hh_is_published_exercise(start);
    fclose(file);
    return is_exercise;
}

bool hh_unpack_operand(hh_arena *arena, hh_options *options, hh_diagnostics *diagnostics) {
    Unpacker unpacker = {arena, options, diagnostics};
    if (hh_is_exercise_file(options->operand))
        return hh_fail(
            diagnostics,
            "'%s' is an exercise, not a shader; 'hedgehog exercise' writes its --starter, "
            "and 'hedgehog compare' takes it before an answer",
            options->operand);
    bool is_link = hh_is_link(options->operand);
    if (!is_link && (!hh_is_zip_name(options->operand) || hh_is_folder(options->operand)))
        return true;
    if (!(is_link ? unpack_link : unpack_zip)(&unpacker)) return false;
    options->assignments = joined(arena, unpacker.assignments, options->assignments);
    options->textures = joined(arena, unpacker.textures, options->textures);
    return true;
}
