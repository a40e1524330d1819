#include "base/files.h"

#include "base/limits.h"

#include <stdint.h>
#include <string.h>

// Far above any real path, and it keeps the search for an include short.
enum { MAX_PATH_LENGTH = 500 };

hh_files hh_files_of_stages(hh_arena *arena, const char *const texts[HH_STAGE_COUNT]) {
    hh_files files = {0};
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        if (!texts[stage]) continue;
        const char *name = hh_format(arena, "shader%s", hh_stages[stage].extension);
        HH_PUSH(arena, files, (hh_file){name, texts[stage], strlen(texts[stage])});
    }
    return files;
}

hh_files hh_copy_files(hh_arena *arena, const hh_files *files) {
    hh_files copies = {0};
    for (int i = 0; i < files->count; i++) {
        hh_file file = files->items[i];
        file.name = hh_format(arena, "%s", file.name);
        file.text = hh_copy_string(arena, file.text, file.length);
        HH_PUSH(arena, copies, file);
    }
    return copies;
}

const hh_file *hh_find_file(const hh_files *files, const char *name) {
    for (int i = 0; i < files->count; i++)
        if (hh_equal(files->items[i].name, name)) return &files->items[i];
    return NULL;
}

const char *hh_base_name(const char *name) {
    for (const char *at = name; *at; at++)
        if (*at == '/') name = at + 1;
    return name;
}

size_t hh_bom_length(const hh_file *file) {
    return file->length >= 3 && !strncmp(file->text, "\xEF\xBB\xBF", 3) ? 3 : 0;
}

bool hh_check_text(const hh_file *file, hh_stage stage, hh_diagnostics *diagnostics) {
    hh_place top = {stage, 1, 1, file->name};
    if (file->length > HH_MAX_SOURCE_BYTES)
        return hh_fail_at(diagnostics, top, "the shader is longer than %d KB",
                          HH_MAX_SOURCE_BYTES / 1024);
    // The last is either of the others, once a browser has read it as UTF-8.
    static const char *const boms[] = {"\xFF\xFE", "\xFE\xFF", "\uFFFD\uFFFD"};
    for (int i = 0; i < HH_COUNT(boms); i++)
        if (file->length >= strlen(boms[i]) && hh_starts_with(file->text, boms[i]))
            return hh_fail_at(diagnostics, top, "this is UTF-16; save the shader as UTF-8");
    return true;
}

const char *hh_read_include_path(hh_arena *arena, const char *text) {
    while (*text == ' ' || *text == '\t') text++;
    if (*text != '"' && *text != '<') return NULL;
    char closing = *text++ == '<' ? '>' : '"';
    size_t length = 0;
    while (text[length] != closing && (unsigned char)text[length] >= ' ') length++;
    if (text[length] != closing || !length || length > MAX_PATH_LENGTH) return NULL;
    char *path = hh_copy_string(arena, text, length);
    for (char *at = path; *at; at++)
        if (*at == '\\') *at = '/';
    return path;
}

// Takes out "." and empty steps, and each ".." that has a folder before it.
static const char *join(hh_arena *arena, const char *folder, size_t length, const char *path) {
    char *whole = hh_format(arena, "%.*s%s/", (int)length, folder, path), *end = whole;
    int depth = 0;
    for (const char *step = whole, *next; *step; step = next) {
        next = strchr(step, '/') + 1;
        bool goes_up = !strncmp(step, "../", 3);
        if (goes_up && depth) {
            depth--;
            do end--;
            while (end > whole && end[-1] != '/');
        } else if (*step != '/' && strncmp(step, "./", 2) != 0) {
            depth += !goes_up;
            while (step < next) *end++ = *step++;
        }
    }
    end[end > whole ? -1 : 0] = '\0';
    return whole;
}

hh_names hh_include_names(hh_arena *arena, const char *from, const char *path) {
    hh_names names = {0};
    if (strchr(path, ':')) return names;
    for (size_t length = strlen(from) + 1; length--;)
        if (!length || from[length - 1] == '/')
            HH_PUSH(arena, names, join(arena, from, length, path));
    return names;
}

const hh_file *hh_find_include(hh_arena *arena, const hh_files *files, const char *from,
                               const char *path) {
    hh_names names = hh_include_names(arena, from, path);
    const char *beside = join(arena, from, (size_t)(hh_base_name(from) - from), hh_base_name(path));
    // A file that wraps its namesake in another folder does not mean itself.
    if (names.count && !hh_equal(beside, from)) HH_PUSH(arena, names, beside);
    for (int i = 0; i < names.count; i++) {
        const hh_file *file = hh_find_file(files, names.items[i]);
        for (int k = 0; !file && k < files->count; k++)
            if (hh_equal_in_any_case(files->items[k].name, names.items[i], SIZE_MAX))
                file = &files->items[k];
        if (file) return file;
    }
    return NULL;
}
