// An early exit is a return that comes before every emit, as in `if (facesAway) return;`. An
// invocation that takes one makes nothing, so the rest of the shader can be planned without it.
#pragma once

#include "glsl/tree/query.h"

// An equivalent shader, in which each branch that decides between all the emits and none is an
// early exit: `if (c) { EmitVertex(); }` at the end of main becomes `if (!c) return;
// EmitVertex();`.
const hh_shader *hh_expose_early_exits(hh_arena *arena, const hh_shader *shader);

// What such a shader does when it takes no early exit. Its loops keep their ids.
const hh_shader *hh_without_early_exits(hh_arena *arena, const hh_shader *shader);
