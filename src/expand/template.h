// The output of a planned shader for one item, with the GPU's instructions in place of each vertex.
#pragma once

#include "expand/job.h"

// A vertex of `shape` has the plan's vertex_words. Adds the counts of the whole job, which must
// have a primitive. It takes microseconds, since it runs the shader once.
bool hh_make_template(hh_arena *arena, const hh_job *job, hh_chunk *shape, hh_counts *counts,
                      hh_diagnostics *diagnostics);
