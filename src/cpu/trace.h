// What happens to one input primitive: each emit of the geometry shader, or with none, each run of
// the vertex shader. For a patch see patch_trace.h.
#pragma once

#include "pipeline/draw.h"

typedef enum {
    HH_FRESH,     // Written since the last emit, if it is an output.
    HH_KEPT,      // An output last written before an earlier emit. GL leaves it undefined.
    HH_UNWRITTEN, // An output that has not been written at all.
} hh_freshness;

typedef struct {
    const hh_variable *variable;
    const hh_type *type; // Its own, or for one corner of an arrayed input, its element's.
    const uint32_t *words;
    hh_freshness freshness;
    const char *caller; // Of a local of a function further up the calls: that function's name.
} hh_traced_value;

typedef HH_LIST(hh_traced_value) hh_traced_values;

typedef struct {
    bool is_emit; // It gives a vertex. Or else it is an EndPrimitive.
    bool is_dropped;
    int invocation;
    hh_place place;
    hh_traced_values outputs; // In the order of the pipeline's outputs.
    hh_traced_values locals;  // What is alive at that line, mutable globals included.
} hh_step;

typedef struct {
    hh_stage stage;                           // That was traced.
    hh_traced_values inputs[HH_MOST_CORNERS]; // That stage's, for each corner.
    HH_LIST(hh_step) steps;
} hh_trace;

// `primitive` counts through all instances. Returns NULL after an error.
hh_trace *hh_trace_primitive(hh_arena *arena, const hh_draw *draw, uint32_t primitive,
                             hh_diagnostics *diagnostics);

typedef HH_LIST(hh_trace) hh_traces;

// Traces the draw's primitives in order, until they have about that many steps in all.
bool hh_trace_primitives(hh_arena *arena, const hh_draw *draw, int enough_steps, hh_traces *traces,
                         hh_diagnostics *diagnostics);

// A step for each vertex of the feed, whatever stage follows.
bool hh_trace_vertices(hh_arena *arena, const hh_draw *draw, hh_trace *trace,
                       hh_diagnostics *diagnostics);
