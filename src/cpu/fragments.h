// Feeds a fragment shader on the CPU, with random points on the primitives of a draw.
#pragma once

#include "pipeline/draw.h"
#include "vm/machine.h"

// Tries a point for each lane, and returns how many lie in view. The chunk must hold a primitive.
int hh_load_fragments(hh_machine *machine, const hh_draw *draw, const hh_chunk *chunk,
                      uint32_t *random);
