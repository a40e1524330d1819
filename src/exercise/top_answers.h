// The answers that lie at the top of one folder or zip, apart from those in its folders, zips and
// links.
#pragma once

#include "exercise/submissions.h"

typedef struct {
    hh_submissions answers;
    bool has_scene;  // They are scenes, whose folders hold their shaders and images.
    hh_entries rest; // All but the includes that they have taken from those folders.
} hh_top_answers;

// Whether a folder or a zip that could be a whole class has the look of one student's work.
bool hh_is_one_students(const hh_exercise *exercise, hh_entries entries);

// In a class each program is a student's, and otherwise all that fits together is one answer.
hh_top_answers hh_find_top_answers(hh_arena *arena, const hh_exercise *exercise, hh_entries entries,
                                   bool is_class);
