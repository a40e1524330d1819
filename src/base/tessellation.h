// What an evaluation shader's layout asks of the tessellator.
#pragma once

#include "base/primitive.h"

#include <stdbool.h>

enum { HH_MAX_PATCH_VERTICES = HH_MOST_CORNERS, HH_MAX_TESS_LEVEL = 64 };

typedef enum { HH_NO_DOMAIN, HH_DOMAIN_TRIANGLES, HH_DOMAIN_QUADS, HH_DOMAIN_ISOLINES } hh_domain;

typedef enum { HH_EQUAL_SPACING, HH_FRACTIONAL_EVEN, HH_FRACTIONAL_ODD } hh_spacing;

// Each as a layout qualifier spells it.
extern const char *const hh_domain_layouts[], *const hh_spacing_layouts[];

typedef struct {
    hh_domain domain;
    hh_spacing spacing;
    bool is_clockwise, is_point_mode;
} hh_tess_mode;

// A patch's levels lie in one array: gl_TessLevelOuter, then gl_TessLevelInner.
enum { HH_OUTER_LEVELS = 4, HH_INNER_LEVELS = 2, HH_LEVELS = HH_OUTER_LEVELS + HH_INNER_LEVELS };

static inline hh_topology hh_tessellated_topology(hh_tess_mode mode) {
    if (mode.is_point_mode) return HH_POINTS;
    return mode.domain == HH_DOMAIN_ISOLINES ? HH_LINES : HH_TRIANGLES;
}
