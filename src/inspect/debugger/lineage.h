// The invocations that made one output primitive, stage by stage.
#pragma once

#include "inspect/debugger/moment.h"

// Which primitive is looked into.
typedef struct {
    uint32_t primitive; // An input of the draw.
    uint32_t output;    // Among those that it makes.
    bool has_pixel;
    int x, y; // From the lower left.
} hh_subject;

typedef struct {
    hh_invocation invocation;
    int step; // At which it gives the next stage its values. It may lie past the last.
    int emit; // Of a geometry shader: which of its emits that is, from 1. Or 0 for the whole run.
} hh_cause;

typedef struct {
    const hh_draw *draw;
    hh_subject subject;
    uint32_t output_count;
    hh_chunk output; // Empty if the input makes nothing.
    // The last stage before the rasteriser starts with the output's corners, in their order. Any
    // other has one for each corner that the next stage takes.
    HH_LIST(hh_cause) stages[HH_STAGE_COUNT];
} hh_lineage;

// An output past the last stands for the last. The draw must outlast the lineage.
bool hh_trace_lineage(hh_arena *arena, const hh_draw *draw, hh_subject subject, hh_lineage *lineage,
                      hh_diagnostics *diagnostics);

// An output as that cause hands it on, or NULL if the cause cannot be stepped through.
const hh_live_variable *hh_given_by(hh_arena *arena, const hh_cause *cause,
                                    const hh_variable *output);

// One step of one invocation in a lineage.
typedef struct {
    hh_stage stage;
    int cause, step;
} hh_position;

// Follows a NaN at `*position` back through the stages, to the step at which it first arose. That
// is -1 if it came from the mesh or a uniform, which the result then names.
hh_nan_source hh_nan_origin(const hh_lineage *lineage, hh_position *position, hh_nan_source source);
