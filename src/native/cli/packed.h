// A share link or an exported zip as an effect.
#pragma once

#include "native/cli/options.h"

// If the operand is one, unpacks it into a temporary folder, which becomes the operand and goes
// when the process ends. Its mesh, values, images, camera and time stand in for options not given.
bool hh_unpack_operand(hh_arena *arena, hh_options *options, hh_diagnostics *diagnostics);

// Whether the file holds a published exercise, or a link to one.
bool hh_is_exercise_file(const char *path);
