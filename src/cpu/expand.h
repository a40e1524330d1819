// Running a draw on the CPU, with no GL. A loop past its budget (base/limits.h) is an error on its
// line.
#pragma once

#include "cpu/loop_check.h"

// Runs the stages before the rasteriser and adds to `counts`. With no sink it only counts, which
// computes no outputs. Unless the output varies, that runs the control shader for each patch, and
// the other stages for one primitive.
bool hh_expand(const hh_draw *draw, const hh_sink *sink, hh_counts *counts,
               hh_diagnostics *diagnostics);

// Runs those stages for every primitive. Unlike a count it leaves no work out, so it also finds a
// loop that is too heavy.
bool hh_run_every_primitive(const hh_draw *draw, hh_diagnostics *diagnostics);

// Writes the indices of the separate primitives in `count` vertices, numbered from `first`, and
// returns their end. A vertex's place is how many came before it in its strip.
uint32_t *hh_unroll_strips(uint32_t *out, const uint16_t *places, int count, uint32_t first,
                           hh_primitive output);
