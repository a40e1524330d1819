// Writing `#pragma hedgehog` lines into an effect's files. No other line changes its number, and a
// file keeps its kind of line ending. The effect itself is not changed.
#pragma once

#include "effect/effect.h"

// Gives the pragma that `keyword` starts this value, which may be empty. NULL removes it.
bool hh_set_pragma(hh_arena *arena, const hh_effect *effect, const char *keyword, const char *value,
                   hh_files *edited, hh_diagnostics *diagnostics);

// Gives `name` the role, in a bind pragma.
bool hh_rebind(hh_arena *arena, const hh_effect *effect, const char *name, const char *role,
               hh_files *edited, hh_diagnostics *diagnostics);
