// A geometry shader that changes nothing, to start from when one is added to a plain program.
#pragma once

#include "effect/effect.h"

// Gives the effect's files with that shader as `name`. It passes on what the fragment shader reads.
// One shader cannot have an input and an output of the same name, so vNormal leaves it as gNormal
// and is renamed in the fragment shader. The effect itself is not changed.
bool hh_add_pass_through(hh_arena *arena, const hh_effect *effect, const char *name,
                         hh_files *edited, hh_diagnostics *diagnostics);
