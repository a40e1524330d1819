// The programmable stages. This table is all that the core, the command line and the page know of
// their names.
#pragma once

#include <stdbool.h>

// In the order of the pipeline.
typedef enum {
    HH_VERTEX,
    HH_TESS_CONTROL,
    HH_TESS_EVALUATION,
    HH_GEOMETRY,
    HH_FRAGMENT,
    HH_STAGE_COUNT,
} hh_stage;

enum {
    // The table goes on with stages that we cannot run, so that their files are refused by name.
    HH_NAMED_STAGE_COUNT = HH_STAGE_COUNT + 1,
    HH_MAX_SPELLINGS = 15,
    // From here on the spellings have other meanings too, as in GL_ES and Program.cs. They name no
    // macro, and a file only if its text agrees.
    HH_FIRST_VAGUE_SPELLING = 9,
    HH_MAX_CLUES = 3,
};

typedef struct {
    const char *name;        // In messages.
    const char *key;         // In JSON and scripts.
    const char *extension;   // Of the files that we write.
    const char *script_type; // Of a <script> that holds it in a page.
    // What people call it, as a file's extension, a word of a file's name, or a word of a macro.
    // Those at one index go together: beside fur.gs we look for fur.vs.
    const char *spellings[HH_MAX_SPELLINGS];
    const char *clues[HH_MAX_CLUES]; // Words of GLSL that show a text to be of this stage.
    bool has_arrayed_inputs;         // Each input has an element for each corner of a primitive.
    bool is_required;                // A program that lacks it gets a default.
} hh_stage_info;

extern const hh_stage_info hh_stages[HH_NAMED_STAGE_COUNT];

// A bit for each row of the table.
typedef unsigned hh_stage_set;

// The stage that has this key or this extension, or HH_STAGE_COUNT.
hh_stage hh_stage_keyed(const char *key);

static inline const char *hh_stage_name(hh_stage stage) {
    return hh_stages[stage].name;
}

static inline bool hh_is_tessellation_stage(hh_stage stage) {
    return stage == HH_TESS_CONTROL || stage == HH_TESS_EVALUATION;
}

static inline bool hh_has_stage(hh_stage_set set, int stage) {
    return set >> stage & 1;
}
