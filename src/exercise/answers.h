// Judging what a student hands in, which is often only the files that they changed.
#pragma once

#include "compare/judge.h"
#include "exercise/exercise.h"

typedef struct {
    hh_files files;   // As they were run.
    const char *note; // What was renamed or taken from the starter. A space follows each sentence.
    hh_diagnostics errors;
    hh_report_card card;
} hh_judged;

// Completes the answer from the starter. A student may have left a stage out on purpose, so a
// program that does better as it came is judged so.
hh_judged hh_judge_answer(hh_arena *arena, const hh_exercise *exercise, const hh_files *files,
                          hh_mesh_opener *open_mesh);
