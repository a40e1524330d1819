// Making a whole program or scene of what a student hands in, which is often only the files that
// they changed, and under other names.
#pragma once

#include "exercise/exercise.h"

typedef struct {
    hh_files files; // Only those that are used.
    // What was renamed, left out or taken from the starter. A space comes before each sentence.
    const char *note;
} hh_whole_answer;

hh_whole_answer hh_complete_answer(hh_arena *arena, const hh_exercise *exercise,
                                   const hh_files *files);
