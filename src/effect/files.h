// From an effect's files to its compiled stages.
#pragma once

#include "base/files.h"
#include "glsl/tree/tree.h"

// Copies `given` to `files`, and compiles each stage that they hold into `program`. A blank file
// holds none. A pragma that several stages read is left only with the first.
bool hh_compile_stages(hh_arena *arena, const hh_files *given, hh_files *files, hh_program *program,
                       hh_diagnostics *diagnostics);

typedef struct {
    const char *name;
    bool is_required; // The effect cannot compile without it.
} hh_wanted_file;

typedef HH_LIST(hh_wanted_file) hh_wanted_files;

// The names to try next, for a loader that has these files so far.
hh_wanted_files hh_files_wanted_by(hh_arena *arena, const hh_files *files);
