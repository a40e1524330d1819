// A mesh as a shader's input layout asks for it.
#pragma once

#include "base/primitive.h"

#include <stdint.h>

// Borrows its arrays from a mesh.
typedef struct {
    uint32_t vertex_count;
    // Packed, hh_attribute_width floats a vertex. NULL where the mesh has none: a missing colour
    // reads as (1, 1, 1, 1), and anything else as (0, 0, 0, 1).
    const float *attributes[HH_ATTRIBUTE_COUNT];
    hh_primitive primitive;
    uint32_t primitive_count;
    const uint32_t *indices; // One for each corner of each primitive, in GL's order.
} hh_feed;
