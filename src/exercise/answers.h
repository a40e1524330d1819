// Making a whole program or scene of what a student hands in, which is often only the files that
// they changed, and under other names.
#pragma once

#include "effect/file_roles.h"
#include "exercise/exercise.h"

typedef struct {
    hh_files files; // Only those that are used.
    // What was renamed, left out or taken from the starter. A space comes before each sentence.
    const char *note;
    int reading_count; // Above 1, the checks have chosen among versions of a file.
} hh_whole_answer;

// Where a file may be the work or a backup, the checks decide.
hh_whole_answer hh_complete_answer(hh_arena *arena, const hh_exercise *exercise,
                                   const hh_files *files, hh_mesh_opener *open_mesh);

// An answer with the `given` files in the places of its own that they are most like.
hh_files hh_join_answer(hh_arena *arena, const hh_files *in_hand, const hh_files *given);

// Whether it has the text of any of the starter's files, but for white space.
bool hh_is_as_in_starter(const hh_files *starter, const hh_file *file);

// The starter's file that a stage is named after, as "lit (1).frag" is after lit.frag, if another
// of the `count` files is of that stage too. Otherwise NULL.
const hh_file *hh_version_of(hh_arena *arena, const hh_files *starter, const hh_file_role *roles,
                             int count, int index);
