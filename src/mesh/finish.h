// The steps that turn a filled draft of any format into a mesh, in their order.
#pragma once

#include "mesh/fill.h"
#include "mesh/vector.h"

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

// The cross product of a triangle's edges, or zero if rounding its corners could explain it all.
static inline hh_vector hh_area_vector(hh_vector a, hh_vector b, hh_vector c) {
    hh_vector ab = hh_subtract(b, a), ac = hh_subtract(c, a), cross = hh_cross(ab, ac);
    // An error on one axis moves the components of the product on the other two.
    hh_vector size = {fabs(ab.x) + fabs(ac.x), fabs(ab.y) + fabs(ac.y), fabs(ab.z) + fabs(ac.z)};
    hh_vector reach = {fabs(a.x) + size.x, fabs(a.y) + size.y, fabs(a.z) + size.z};
    bool is_noise = fabs(cross.x) <= FLT_EPSILON * (reach.y * size.z + reach.z * size.y) &&
                    fabs(cross.y) <= FLT_EPSILON * (reach.z * size.x + reach.x * size.z) &&
                    fabs(cross.z) <= FLT_EPSILON * (reach.x * size.y + reach.y * size.x);
    return is_noise ? (hh_vector){0} : cross;
}

static inline hh_vector hh_vertex_position(const hh_mesh *mesh, uint32_t vertex) {
    return hh_load(mesh->attributes[HH_ATTRIBUTE_POSITION] + (size_t)3 * vertex);
}

static inline bool hh_is_missing(const float *value) {
    union {
        float value;
        uint32_t bits;
    } first = {*value};
    return first.bits == HH_NO_INDEX;
}
