// The steps that turn a filled draft of any format into a mesh, in their order.
#pragma once

#include "mesh/fill.h"
#include "mesh/topology.h"

// Makes the mesh, with one vertex for each point: upright, and near the origin.
bool hh_finish_positions(hh_draft *draft);

// Cuts again each polygon whose fan would cover a notch or hold a triangle with no area.
bool hh_finish_polygons(hh_draft *draft);

// Moves the triangles and polylines to the mesh.
bool hh_finish_topology(hh_draft *draft);
bool hh_finish_welding(hh_draft *draft);

// Gives the mesh the values that the file has for each point, and defaults for the others.
bool hh_finish_point_values(hh_draft *draft);

// These four give a normal to each vertex and corner that lacks one.
bool hh_start_normals(hh_draft *draft);
bool hh_sum_normals(hh_draft *draft);
bool hh_find_rough_vertices(hh_draft *draft);
bool hh_finish_normals(hh_draft *draft);

// Gives the mesh the values of the corners, and copies a vertex where its corners disagree.
bool hh_finish_corner_values(hh_draft *draft);

// Frees what the making of normals holds, however far it got.
void hh_end_normals(hh_draft *draft);

typedef struct {
    uint32_t first, end;
} hh_slice;

// A step that asks for a slice of its items is taken again until it has had them all. That keeps
// steps short, and lets a browser swap in optimised code, which it does only between calls.
static inline hh_slice hh_next_slice(hh_draft *draft, uint32_t count) {
    const uint32_t most = 32 * 1024;
    hh_slice slice = {draft->cursor, count - draft->cursor > most ? draft->cursor + most : count};
    draft->cursor = slice.end < count ? slice.end : 0;
    return slice;
}

static inline bool hh_is_missing(const float *value) {
    union {
        float value;
        uint32_t bits;
    } first = {*value};
    return first.bits == HH_NO_INDEX;
}
