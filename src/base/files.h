// Named texts, and how an #include leads from one to another.
#pragma once

#include "base/diagnostics.h"

typedef struct hh_file {
    const char *name; // A relative path, such as "fur.geom" or "lib/noise.glsl".
    const char *text; // A NUL follows it.
    size_t length;
    const struct hh_file *prelude; // What a host program would put before a shader, or NULL.
    bool is_forgiven; // Faults that NVIDIA's compiler lets pass are warnings in this shader.
} hh_file;

typedef HH_LIST(hh_file) hh_files;
typedef HH_LIST(const char *) hh_names;

// Files named shader.vert and so on, for the texts that are not NULL.
hh_files hh_files_of_stages(hh_arena *arena, const char *const texts[HH_STAGE_COUNT]);

// With copies of the names and the texts.
hh_files hh_copy_files(hh_arena *arena, const hh_files *files);

// NULL if none has just that name.
const hh_file *hh_find_file(const hh_files *files, const char *name);

// What follows the last slash.
const char *hh_base_name(const char *name);

// The length of its byte order mark, or 0.
size_t hh_bom_length(const hh_file *file);

// Fails at the top of the file if it is too long, or is UTF-16.
bool hh_check_text(const hh_file *file, hh_stage stage, hh_diagnostics *diagnostics);

// Reads "PATH" or <PATH> after any spaces. NULL if the line holds neither.
const char *hh_read_include_path(hh_arena *arena, const char *text);

// The names that `#include "path"` may mean in the file `from`, best first: the path from that
// file's folder, and then from each folder above it in its name. A URL has none.
hh_names hh_include_names(hh_arena *arena, const char *from, const char *path);

// The first file with one of those names, or else the file of that base name beside `from`, since
// files dropped one by one lose their folders. Letter case may differ. NULL if there is none.
const hh_file *hh_find_include(hh_arena *arena, const hh_files *files, const char *from,
                               const char *path);
