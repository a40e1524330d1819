// Running a job on the CPU, with no GL. A loop past HH_MAX_LOOP_ROUNDS is an error on its line.
#pragma once

#include "expand/job.h"

// Runs the vertex and geometry shaders and adds to `counts`. With no sink it only counts, and
// where there is a plan that takes no longer than one primitive.
bool hh_expand(const hh_job *job, const hh_sink *sink, hh_counts *counts,
               hh_diagnostics *diagnostics);

// Runs all stages to find an endless loop before a GPU meets it. Where the rounds depend on the
// mesh or the pixel, it tries as many primitives and points on them as it can in some tens of ms.
bool hh_check_loops(const hh_job *job, hh_diagnostics *diagnostics);

// The same for a single batch, quick enough for every frame. Each `turn` takes another batch.
bool hh_spot_check_loops(const hh_job *job, uint32_t turn, hh_diagnostics *diagnostics);
