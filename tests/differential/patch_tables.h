// Compares the outputs of a generated tessellation program.
#pragma once

#include "support/direct.h"

// The patches must come in the same order, and each must have the same set of primitives. The
// tables have the same number of rows. Returns the difference in words, or NULL.
const char *patch_difference(hh_arena *arena, const hh_draw *draw, const captured_rows *got,
                             const captured_rows *wanted);
