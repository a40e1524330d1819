#include "base/stages.h"

const hh_stage_info hh_stages[HH_STAGE_COUNT] = {
    [HH_VERTEX] = {.name = "vertex", .extension = ".vert", .is_required = true},
    [HH_GEOMETRY] = {.name = "geometry", .extension = ".geom", .has_arrayed_inputs = true},
    [HH_FRAGMENT] = {.name = "fragment", .extension = ".frag", .is_required = true},
};
