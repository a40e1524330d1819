// A linked program made ready to run on any path.
#pragma once

#include "vm/evaluate.h"

// One scalar of an emitted vertex.
typedef struct {
    const char *name; // x, y, z, w, then such as "gShade" and "gColor.0".
    hh_kind kind;     // HH_FLOAT, HH_INT or HH_UINT.
} hh_column;

typedef struct {
    const hh_program *program;
    // What an emitted vertex holds: gl_Position, then the geometry shader's other outputs.
    hh_variables outputs;
    HH_LIST(hh_column) columns;
    // Why the instanced path must replay, in a sentence, and where. NULL if it has a plan.
    const char *replay_reason;
    hh_place replay_place;
    struct hh_compiled *compiled; // Private to expand/ and render/.
} hh_pipeline;

// Call it once the vertex shader's inputs have their attributes. Returns NULL after an error.
hh_pipeline *hh_pipeline_build(hh_arena *arena, const hh_program *program,
                               hh_diagnostics *diagnostics);
