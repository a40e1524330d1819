// Finding each student's answer among what a class has handed in.
#pragma once

#include "exercise/exercise.h"

typedef struct {
    const char *name;
    hh_files files;
    const char *fault; // Why it has none, as a sentence.
    bool is_empty;     // That is only because it holds no shader.
    bool is_named;     // By a course platform or a list, and not just by its file.
} hh_submission;

typedef HH_LIST(hh_submission) hh_submissions;

// The entries are shaders, folders, zips and texts that hold links, in any nesting. Each student
// gets a submission, even one who has handed in nothing that can be read.
hh_submissions hh_find_submissions(hh_arena *arena, const hh_exercise *exercise,
                                   hh_entries entries);

// The same among the files of one student, who may have none.
hh_submissions hh_find_answers(hh_arena *arena, const hh_exercise *exercise, hh_entries entries);
