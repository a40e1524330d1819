// Looking for an endless loop on the CPU, where it can be stopped and named.
#pragma once

#include "pipeline/draw.h"

// The most instructions that one invocation of each stage took. 0 for a stage that was not run.
typedef struct {
    double of_stage[HH_STAGE_COUNT];
    bool is_untried; // Every patch was discarded, so the later stages have yet to be run.
} hh_effort;

// Runs all stages. Where the iterations depend on the mesh or the pixel, it tries as many
// primitives and points on them as it can in some tens of milliseconds.
bool hh_check_loops(const hh_draw *draw, hh_diagnostics *diagnostics);

// The part of hh_check_loops that making the template does not do. Unless it is thorough it runs
// one batch, which is quick enough for every frame, and each `turn` takes another.
bool hh_weigh_loops(const hh_draw *draw, bool is_thorough, uint32_t turn, hh_effort *effort,
                    hh_diagnostics *diagnostics);
