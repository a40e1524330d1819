// A GL 3.3 core context that needs no display.
#pragma once

#include "base/diagnostics.h"

// Makes a context current on this thread for the rest of the process, on a GPU if there is one and
// else in software. It has no default framebuffer: draw into an hh_canvas.
bool hh_start_headless_gl(hh_diagnostics *diagnostics);
