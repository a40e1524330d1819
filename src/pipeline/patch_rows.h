// What passes from the control stage to the evaluation stage: a row of words for each patch.
#pragma once

#include "base/tessellation.h"

#include <stdint.h>

// A row holds the fractions of the patch's levels, its gl_PrimitiveID, and then the inputs of the
// evaluation shader. Its length is a whole number of texels.
enum { HH_PATCH_ID_WORD = HH_LEVELS, HH_FIRST_INPUT_WORD = 8 };

// The tessellator's points reach the evaluation shader as the vertices of an ordinary mesh.
// One attribute holds the start and the slide of u and v: see cpu/tessellator.h.
#define HH_POINT_ATTRIBUTE HH_ATTRIBUTE_COLOR
// Another holds the levels that u and v slide with, and which patch of the mesh the point is of.
#define HH_PATCH_ATTRIBUTE HH_ATTRIBUTE_POSITION

// The rows that the patches of such a mesh stand for, through all its instances.
typedef struct {
    const uint32_t *words;
    uint32_t first, per_instance;
} hh_patch_rows;
