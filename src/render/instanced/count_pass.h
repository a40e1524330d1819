// For a large draw whose invocations differ in how much they make. A first pass counts what each
// makes (census.c), and only that is listed and drawn (census_lists.c).
#pragma once

#include "render/pass.h"

// An entry of a list holds an invocation and, below it, which of its runs is meant. So one pass
// counts only so many invocations.
enum { ENTRY_SHIFT = 11, MOST_COUNTED = 1 << (32 - ENTRY_SHIFT) };

// One vertex of shaders/runtime/count.glsl.
typedef struct Tally {
    float runs, kept_and_made, dropped, most_asked;
} Tally;

static inline bool hh_same_range(Range a, Range b) {
    return a.first == b.first && a.count == b.count;
}

// Fills the census's tallies for up to MOST_COUNTED invocations, unless it has them. Leaves the
// pass's own program in use.
bool hh_take_census(const Call *call, Range invocations);
