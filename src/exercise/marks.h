// A submission's mark, and a class's marks as a table.
#pragma once

#include "exercise/exercise.h"
#include "exercise/submissions.h"

typedef struct {
    const hh_submission *submission;
    hh_files files; // The whole answer, or none if the submission has a fault.
    int passed, checks;
    const char *result;    // "right", "wrong", or "broken" if it could not be run.
    const char *remark;    // On the first check that fails, or empty.
    const char *thumbnail; // A data URL, or NULL.
} hh_mark;

hh_mark hh_mark_submission(hh_arena *arena, const hh_exercise *exercise,
                           const hh_submission *submission, hh_mesh_opener *open_mesh,
                           bool wants_thumbnail);

void hh_print_csv_header(hh_text *csv);
void hh_print_csv_row(hh_text *csv, const hh_mark *mark);
bool hh_is_csv_of_marks(const char *text);

// Writes the members of an object, without its braces.
void hh_describe_mark(hh_text *json, const hh_mark *mark);
