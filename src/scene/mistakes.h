// Two slips that give an odd picture and no error. Each is told from the text.
#pragma once

#include "scene/effect.h"

// The last emit of a shader that never calls EndPrimitive, though its emits look like separate
// shapes; or no place. One strip from one loop, as in a curve or a ribbon, needs no EndPrimitive.
hh_place hh_find_joined_strips(const hh_shader *geometry);

// Where a projection is applied to a position that already has one, on its way to gl_Position.
typedef struct {
    hh_place first, second; // No places if that never happens.
} hh_projections;

hh_projections hh_find_double_projection(const hh_effect *effect);
