#pragma once

#include "native/cli/options.h"

// The names of the built-in effects, in the gallery's order.
hh_strings hh_gallery(hh_arena *arena);
