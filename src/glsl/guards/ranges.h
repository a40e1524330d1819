// Interval analysis: the least and the most that an expression can be. It follows constants,
// variables that are never assigned after their declaration, and the counters of `for` loops.
#pragma once

#include "glsl/tree/query.h"

// Holds every component of a value.
typedef struct {
    double low, high;
} hh_range;

typedef struct hh_ranges hh_ranges;

hh_ranges *hh_find_ranges(hh_arena *arena, const hh_shader *shader);

// For an expression of that shader, with its guards in place.
hh_range hh_range_of(hh_ranges *ranges, const hh_node *node);
