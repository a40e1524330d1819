// What each of some files is to the others: a stage, an include, or neither.
#pragma once

#include "effect/file_names.h"

typedef HH_LIST(int) hh_file_indices;

typedef struct {
    const hh_file *file;
    hh_outline outline;
    hh_file_class class;      // By itself.
    hh_stage_set stages;      // Those of its class, unless a stage or a scene includes it.
    hh_file_indices includes; // The files that its own lines name.
    hh_file_indices reached;  // Of a stage or a scene: all that it includes, at any depth.
} hh_file_role;

// One for each file. For `is_offered` see hh_classify_file.
hh_file_role *hh_file_roles(hh_arena *arena, const hh_files *files, bool is_offered);

// Those that any of a program's files holds.
hh_stage_set hh_stages_among(const hh_files *files);
