// A stage that changes nothing, to start from when one is added to a program.
#pragma once

#include "effect/effect.h"

// Gives the effect's files with such a tessellation or geometry shader as `name`. It passes on what
// the next shader reads. One shader cannot have an input and an output of the same name, so vNormal
// leaves it as gNormal, say, and is renamed in the next shader. The effect itself is not changed.
bool hh_add_pass_through(hh_arena *arena, const hh_effect *effect, hh_stage stage, const char *name,
                         hh_files *edited, hh_diagnostics *diagnostics);
