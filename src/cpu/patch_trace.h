// What happens to one patch: in the control shader, in the tessellator, in the evaluation shader,
// and in any geometry shader after it.
#pragma once

#include "cpu/patch_probe.h"
#include "cpu/trace.h"

// An output is HH_UNWRITTEN if a float in it is.
typedef struct {
    hh_traced_values inputs[HH_MAX_PATCH_VERTICES]; // For each control point.
    // For each invocation. The locals are those at its last write to an output.
    hh_traced_values outputs[HH_MAX_PATCH_VERTICES], locals[HH_MAX_PATCH_VERTICES];
    hh_traced_values patch_outputs; // Without the levels.
    hh_levels levels;
    hh_place level_places[HH_LEVELS]; // Where each was given its value.
} hh_control_trace;

bool hh_trace_control(hh_arena *arena, const hh_draw *draw, uint32_t patch, hh_control_trace *trace,
                      hh_diagnostics *diagnostics);

typedef struct {
    hh_control_trace control;
    hh_draw evaluation; // Its feed is the pattern, which is empty if the patch is discarded.
    hh_trace vertices;  // A step for each point of the pattern.
    hh_traces parts;    // A geometry shader's, for the first primitives of the pattern.
} hh_patch_trace;

// `patch` counts through all instances. Returns NULL after an error.
hh_patch_trace *hh_trace_patch(hh_arena *arena, const hh_draw *draw, uint32_t patch,
                               hh_diagnostics *diagnostics);
