#include "mesh/patches.h"

#include "mesh/topology.h"

#include <stdlib.h>
#include <string.h>

// Each lister returns how many patches it has, and writes them if `out` is not NULL.

// Returns false unless the triangle after this one lies across one of its edges.
static bool join_with_next(const uint32_t *triangle, uint32_t rim[4]) {
    const uint32_t *next = triangle + 3;
    for (int i = 0; i < 9; i++) {
        int mine = i / 3, theirs = i % 3;
        if (triangle[mine] != next[theirs] || triangle[(mine + 2) % 3] != next[(theirs + 1) % 3])
            continue;
        for (int k = 0; k < 3; k++) rim[k] = triangle[(mine + k) % 3];
        rim[3] = next[(theirs + 2) % 3];
        return true;
    }
    return false;
}

static uint32_t list_quads(const hh_mesh *mesh, hh_patch_layout layout, uint32_t *out) {
    uint32_t count = 0, triangle_count = mesh->summary.triangle_count;
    for (size_t i = 0; i < triangle_count; i++, count++) {
        const uint32_t *triangle = mesh->triangles + 3 * i;
        uint32_t rim[4] = {triangle[0], triangle[1], triangle[2], triangle[2]};
        i += i + 1 < triangle_count && join_with_next(triangle, rim);
        for (int k = 0; out && k < 4; k++) out[(size_t)4 * count + layout.places[k]] = rim[k];
    }
    return count;
}

static uint32_t list_spans(const hh_mesh *mesh, uint32_t size, uint32_t *out) {
    uint32_t count = 0, start = 0;
    for (uint32_t i = 0; i < mesh->summary.polyline_length; i++) {
        if (mesh->polylines[i] == HH_NO_INDEX) {
            start = i + 1;
        } else if (i - start + 1 == size) {
            if (out)
                memcpy(out + (size_t)count * size, mesh->polylines + start, size * sizeof *out);
            count++;
            start = i;
        }
    }
    return count;
}

static uint32_t list(const hh_mesh *mesh, hh_patch_layout layout, uint32_t *out) {
    if (mesh->summary.triangle_count && layout.size == 4) return list_quads(mesh, layout, out);
    if (hh_mesh_topology(mesh) != HH_POINTS) return list_spans(mesh, layout.size, out);
    uint32_t count = mesh->summary.vertex_count / layout.size;
    for (uint32_t i = 0; out && i < count * layout.size; i++) out[i] = i;
    return count;
}

// The ordinary primitives that serve as these patches, if any do.
static hh_topology serving_topology(const hh_mesh *mesh, int size) {
    static const uint8_t of_surface[] = {
        [2] = HH_LINES, [3] = HH_TRIANGLES, [6] = HH_TRIANGLES_ADJACENCY};
    if (size == 1) return HH_POINTS;
    return mesh->summary.triangle_count && size < HH_COUNT(of_surface) ? of_surface[size]
                                                                       : HH_NO_TOPOLOGY;
}

bool hh_mesh_patches(hh_mesh *mesh, hh_patch_layout layout, hh_placement placement, hh_feed *feed,
                     hh_diagnostics *diagnostics) {
    hh_topology serving = serving_topology(mesh, layout.size);
    if (!hh_mesh_feed(mesh, serving ? serving : HH_TRIANGLES, placement, feed, diagnostics))
        return false;
    feed->primitive = (hh_primitive){HH_PATCHES, layout.size};
    if (serving) return true;

    uint32_t **indices = &mesh->indices[HH_PATCHES];
    if (!*indices || memcmp(&mesh->patch_layout, &layout, sizeof layout) != 0) {
        free(*indices);
        *indices = hh_new_indices((size_t)list(mesh, layout, NULL) * layout.size);
        mesh->primitive_counts[HH_PATCHES] = list(mesh, layout, *indices);
        mesh->patch_layout = layout;
    }
    feed->indices = *indices;
    feed->primitive_count = mesh->primitive_counts[HH_PATCHES];
    return *indices || hh_fail(diagnostics, "there is not enough memory for this mesh");
}
