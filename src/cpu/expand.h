// Running a draw on the CPU, with no GL. A loop past its budget (base/limits.h) is an error on its
// line.
#pragma once

#include "pipeline/draw.h"

// Runs the vertex and geometry shaders and adds to `counts`. With no sink it only counts, which
// computes no outputs, and where there is a plan takes no longer than one primitive.
bool hh_expand(const hh_draw *draw, const hh_sink *sink, hh_counts *counts,
               hh_diagnostics *diagnostics);

// Writes the indices of the separate primitives in `count` vertices, numbered from `first`, and
// returns their end. A vertex's place is how many came before it in its strip.
uint32_t *hh_unroll_strips(uint32_t *out, const uint16_t *places, int count, uint32_t first,
                           hh_primitive output);

// Runs all stages to find an endless loop before a GPU meets it. Where the iterations depend on the
// mesh or the pixel, it tries as many primitives and points on them as it can in some tens of ms.
bool hh_check_loops(const hh_draw *draw, hh_diagnostics *diagnostics);

// Runs the vertex and geometry shaders for every primitive. Unlike a count it leaves no work out,
// so it also finds a loop that is too heavy.
bool hh_run_every_primitive(const hh_draw *draw, hh_diagnostics *diagnostics);

// Does that only if their iterations depend on the mesh.
bool hh_check_every_primitive(const hh_draw *draw, hh_diagnostics *diagnostics);

// The part of hh_check_loops that making the template does not do. Unless it is thorough it runs
// one batch, which is quick enough for every frame, and each `turn` takes another.
bool hh_weigh_loops(const hh_draw *draw, bool is_thorough, uint32_t turn, hh_effort *effort,
                    hh_diagnostics *diagnostics);
