// How a list of primitives is handed to GL. WebGL has no polygon mode, so a triangle that is not
// filled goes as its three edges or its three corners.
#pragma once

#include "render/program.h"

typedef struct {
    GLenum mode;
    int corners;          // Of a primitive of the list.
    int count;            // The indices that GL gets for one.
    const uint8_t *order; // Which corner each of those is. NULL if they stay as they are.
} Assembly;

GLenum hh_gl_mode(hh_topology topology);

// For the output of a draw, as this program takes it.
Assembly hh_assembly_of(const Program *program, const hh_draw *draw);

// The place in the list of the index that GL gets in this place.
static inline size_t hh_assembled_corner(Assembly assembly, size_t place) {
    if (!assembly.order) return place;
    return place / (size_t)assembly.count * (size_t)assembly.corners +
           assembly.order[place % (size_t)assembly.count];
}

// How many indices GL gets for a list of this many.
static inline size_t hh_assembled_count(Assembly assembly, size_t count) {
    return count / (size_t)assembly.corners * (size_t)assembly.count;
}

// Fills an element buffer with a list of indices, assembled.
void hh_fill_indices(GLuint *buffer, Assembly assembly, const uint32_t *indices, size_t count,
                     GLenum usage);
