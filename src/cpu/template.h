// The output of a planned shader for one invocation, with the GPU's instructions in place of each
// vertex.
#pragma once

#include "cpu/loop_check.h"

typedef struct {
    hh_chunk shape;   // A vertex has the plan's vertex_words.
    int asked, made;  // Emits, kept or not, and primitives.
    hh_effort effort; // Of the vertex and geometry shaders.
} hh_template;

// Runs the draw's first invocation, which it must have, past any early exits. That takes
// microseconds, and proves the loops of both stages unless their iterations depend on the mesh.
bool hh_make_template(hh_arena *arena, const hh_draw *draw, hh_template *out,
                      hh_diagnostics *diagnostics);

// Adds the counts of invocations that each follow the template.
void hh_count_template(hh_counts *counts, const hh_draw *draw, const hh_template *shape,
                       double invocations);
