// Making a whole program or scene of what a student hands in, which is often only the files that
// they changed, and under other names.
#pragma once

#include "effect/file_roles.h"
#include "exercise/exercise.h"

typedef struct {
    hh_files files; // Only those that are used.
    // What was renamed, left out or taken from the starter. A space comes before each sentence.
    const char *note;
    bool is_doubtful; // The checks have chosen between two versions of a file.
} hh_whole_answer;

// Where a file may be the work or a backup, the checks decide.
hh_whole_answer hh_complete_answer(hh_arena *arena, const hh_exercise *exercise,
                                   const hh_files *files, hh_mesh_opener *open_mesh);

// Whether a stage of a lone program is another version of one beside it that has the starter's name
// for it, as "lit (1).frag" is of lit.frag. `roles` are of all `count` files.
bool hh_is_other_version(hh_arena *arena, const hh_files *starter, const hh_file_role *roles,
                         int count, int index);
