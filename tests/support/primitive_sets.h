// Compares a patch's primitives, whose order and first corner GL leaves to the driver.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const void *ours, *theirs; // Each holds `count` separate primitives.
    size_t count;
    int corners;
    size_t vertex_size; // In bytes.
    bool (*is_same_vertex)(const void *ours, const void *theirs, void *context);
    void *context;
} PrimitiveSets;

// Pairs each of ours with a different one of theirs. A triangle keeps its winding, and a line its
// direction. Returns the number of the first that has no partner, or `count`.
size_t first_unmatched(const PrimitiveSets *sets);
