// From an effect's files to its compiled stages.
#pragma once

#include "base/files.h"
#include "glsl/tree/tree.h"

// Copies them. Fails if they are too many, or if one is too long or no UTF-8.
bool hh_accept_files(hh_arena *arena, const hh_files *given, hh_files *files,
                     hh_diagnostics *diagnostics);

// Finds the file of each stage, by the names and the texts.
bool hh_choose_stages(const hh_files *files, const hh_file *chosen[HH_STAGE_COUNT],
                      hh_diagnostics *diagnostics);

// A blank file holds no stage. A pragma that several stages read is left only with the first.
bool hh_compile_stages(hh_arena *arena, const hh_files *files,
                       const hh_file *const chosen[HH_STAGE_COUNT], hh_program *program,
                       hh_diagnostics *diagnostics);

typedef struct {
    const char *name;
    bool is_required; // The effect cannot compile without it.
} hh_wanted_file;

typedef HH_LIST(hh_wanted_file) hh_wanted_files;

// The names to try next, for a loader that has these files so far.
hh_wanted_files hh_files_wanted_by(hh_arena *arena, const hh_files *files);
