// An early exit is a return that comes before every emit, as in `if (facesAway) return;`. An
// invocation that takes one makes nothing, so the rest of the shader can be planned without it.
#pragma once

#include "glsl/tree/query.h"

// A copy of main with `is_early_exit` set on each such return.
const hh_function *hh_mark_early_exits(hh_arena *arena, const hh_shader *shader);
