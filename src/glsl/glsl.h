// The front end: text in, typed tree out.
#pragma once

#include "glsl/tree.h"

// Built with HH_BRIEF, the front end is a third smaller, for an embed's first frame. It then
// takes only everyday core GLSL 1.50 and 3.30 that earns no warning, and fails on anything else
// without saying why. The caller tries again with the full build.
#ifndef HH_BRIEF
#define HH_BRIEF 0
#endif
#define HH_NEEDS_FULL_BUILD "this shader needs the full compiler"

// Writes the words of a constant expression. Returns false if it is too large to run. Array sizes
// and case labels may call any built-in, so the front end borrows the executor to work them out.
typedef bool hh_evaluator(const hh_node *constant, uint32_t *words);

// Returns NULL after an error. The shader lives in `arena` and keeps no pointer to `text`.
hh_shader *hh_compile(hh_arena *arena, hh_stage stage, const char *text, size_t length,
                      hh_evaluator *evaluate, hh_diagnostics *diagnostics);

// Joins the stages that `program` holds: gives each input its source and each uniform its offset.
// An input whose source is already set keeps it.
bool hh_link(hh_arena *arena, hh_program *program, hh_diagnostics *diagnostics);
