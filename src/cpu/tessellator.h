// The tessellator: from a patch's levels to the points and primitives that GL drivers give.
#pragma once

#include "base/arena.h"
#include "base/tessellation.h"

#include <stdint.h>

// Patches whose levels round alike share a pattern.
typedef struct {
    uint8_t segments[HH_LEVELS]; // 0 for a level that the domain ignores.
} hh_pattern_key;

// Coordinates are in fixed point, so that x and 1 - x are both exact and shared edges do not crack.
enum { HH_TESS_ONE = 1 << 16 };

// With fractional spacing a coordinate slides, in a straight line, as one of the levels grows from
// the rounded level below to its own. It is `start` plus `slide` times that level's fraction.
typedef struct {
    int32_t start[2], slide[2]; // For u and v.
    uint8_t level[2];
} hh_pattern_point;

typedef struct {
    const hh_pattern_point *points;
    const uint32_t *indices; // Separate primitives, of hh_tessellated_topology.
    uint32_t point_count, primitive_count;
} hh_pattern;

// Clamps and rounds the levels, and gives each a fraction from 0 to 1. Returns false if they
// discard the patch.
bool hh_round_levels(hh_tess_mode mode, const float levels[HH_LEVELS], hh_pattern_key *key,
                     float fractions[HH_LEVELS]);

hh_pattern hh_tessellate(hh_arena *arena, hh_tess_mode mode, hh_pattern_key key);

// The slide is cut towards zero, so that points which mirror each other stay mirrored.
static inline float hh_tess_coordinate(float start, float slide, float fraction) {
    return (start + (float)(int32_t)(slide * fraction)) / HH_TESS_ONE;
}
