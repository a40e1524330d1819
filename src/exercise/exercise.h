// An exercise: a task, shaders to start from, and the target that answers are judged against.
#pragma once

#include "compare/judge.h"
#include "exercise/assets.h"

enum { HH_EXERCISE_FORMAT = 1, HH_MAX_EXERCISE_BYTES = 16 << 20 };

typedef struct {
    const char *title;  // The lesson's heading.
    const char *lesson; // Markdown.
    hh_files starter;
    hh_stage_set stages; // Those that the solution has files for, if it is a lone program.
    hh_assets assets;
    hh_target target;
    const char *poster;  // The solution's picture as a data URL, or NULL.
    bool is_from_source; // So it has the secret cases too.
} hh_exercise;

// A *source* is the author's folder: lesson.md, starter/ and solution/.
bool hh_is_exercise_source(hh_entries entries);

// Runs the solution, and keeps none of its text.
bool hh_make_exercise(hh_arena *arena, hh_entries source, hh_mesh_opener *open_mesh,
                      hh_exercise *exercise, hh_diagnostics *diagnostics);

// The file to publish, which docs/exercises.md describes. It has no secret case. No bytes if the
// starter passes already, since it may then be the solution.
hh_span hh_publish_exercise(hh_arena *arena, const hh_exercise *exercise, hh_mesh_opener *open_mesh,
                            hh_diagnostics *diagnostics);

// Whether a text is such a file, or a link to an exercise.
bool hh_is_published_exercise(const char *text);

// Takes such a file, a link that holds one, or the zip of a source.
bool hh_open_exercise(hh_arena *arena, hh_span bytes, hh_mesh_opener *open_mesh,
                      hh_exercise *exercise, hh_diagnostics *diagnostics);

// A lesson.md whose last line names its exercise, as web/playground/exercise/address.ts reads it.
hh_file hh_lesson_naming(hh_arena *arena, const char *lesson, const char *address);

// What a student starts from on a disk: the starter, made to open as the solution does; the task;
// and the assets.
hh_files hh_starter_folder(hh_arena *arena, const hh_exercise *exercise);

// As hh_trial_start, with the exercise's assets.
bool hh_start_answer(hh_trial *answer, const hh_exercise *exercise, const hh_files *files,
                     hh_mesh_opener *open_mesh, hh_diagnostics *diagnostics);

// Compiles a whole answer, and runs it in every case.
hh_report_card hh_judge_answer(hh_arena *arena, const hh_exercise *exercise, const hh_files *files,
                               hh_mesh_opener *open_mesh, hh_diagnostics *errors);

// format.c
hh_span hh_write_exercise(hh_arena *arena, const hh_exercise *exercise);
bool hh_read_exercise(hh_arena *arena, hh_span file, hh_exercise *exercise,
                      hh_diagnostics *diagnostics);
