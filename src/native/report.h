// Showing diagnostics in a terminal.
#pragma once

#include "native/shaders.h"

// Prints each to stderr as FILE:LINE:COLUMN: error: text, over its line and a caret, and empties
// the list. `files` may be NULL where no diagnostic has a place.
void hh_print_diagnostics(hh_diagnostics *diagnostics, const hh_shader_files *files);
