#include "mesh/topology.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

uint32_t *hh_new_indices(size_t count) {
    // The spare one keeps NULL from ever meaning an empty array.
    size_t size = (count + 1) * sizeof(uint32_t);
    uint32_t *indices = malloc(size);
    return indices ? memset(indices, 0xFF, size) : NULL;
}

// Exporters that compute in doubles write 0 as -0 or 6e-17 in one place and as 0 in the next.
// Anywhere else rounding to a float has already removed such noise.
static inline uint32_t weld_key(const hh_mesh *mesh, size_t vertex, size_t axis) {
    union {
        float value;
        uint32_t bits;
    } key = {mesh->attributes[HH_ATTRIBUTE_POSITION][3 * vertex + axis]};
    return fabsf(key.value) <= 1e-12 * mesh->summary.radius ? 0 : key.bits;
}

static inline uint32_t weld_hash(const hh_mesh *mesh, uint32_t vertex) {
    uint32_t hash = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        hash = (hash ^ weld_key(mesh, vertex, axis)) * 0x9E3779B1U;
        hash ^= hash >> 15;
    }
    return hash;
}

// An entry has a vertex in its low bits and more of the hash above them, so that a search seldom
// has to look at a position.
static inline uint32_t first_alike(const hh_mesh *mesh, uint32_t *table, uint32_t low_bits,
                                   uint32_t vertex, uint32_t hash) {
    for (uint32_t slot = hash;; slot++) {
        uint32_t *entry = &table[slot & low_bits];
        if (*entry == HH_NO_INDEX) {
            *entry = (hash & ~low_bits) | vertex;
            return vertex;
        }
        if ((*entry ^ hash) > low_bits) continue;
        uint32_t other = *entry & low_bits, axis = 0;
        while (axis < 3 && weld_key(mesh, other, axis) == weld_key(mesh, vertex, axis)) axis++;
        if (axis == 3) return other;
    }
}

void hh_weld(hh_mesh *mesh, uint32_t *table, uint32_t first, uint32_t end) {
    enum { BATCH = 256 };
    uint32_t low_bits = (1U << hh_weld_table_bits(mesh)) - 1, hashes[BATCH];
    for (; first < end; first += BATCH) {
        uint32_t count = end - first < BATCH ? end - first : BATCH;
        for (uint32_t i = 0; i < count; i++) hashes[i] = weld_hash(mesh, first + i);
        for (uint32_t i = 0; i < count; i++) hh_prefetch(&table[hashes[i] & low_bits]);
        for (uint32_t i = 0; i < count; i++)
            mesh->welded[first + i] = first_alike(mesh, table, low_bits, first + i, hashes[i]);
    }
}

// Which end is which is a toss-up, so this is written to need no branch.
static inline uint32_t edge_end(const hh_mesh *mesh, uint32_t corner, bool higher) {
    uint32_t a = hh_welded_corner(mesh, corner), b = hh_welded_corner(mesh, hh_next_corner(corner));
    uint32_t low = a < b ? a : b;
    return higher ? a + b - low : low;
}

// Lists the corners by the lower end of their edge, and then splits each list by the higher end.
// This needs no hashing, and walks memory in the mesh's own order.
hh_edge_link *hh_link_edges(const hh_mesh *mesh) {
    uint32_t vertex_count = mesh->summary.vertex_count;
    uint32_t corner_count = 3 * mesh->summary.triangle_count;
    uint32_t *first_at = hh_new_indices((size_t)2 * vertex_count);
    hh_edge_link *links = first_at ? calloc(corner_count + 1, sizeof *links) : NULL;

    for (uint32_t corner = corner_count; links && corner--;) {
        uint32_t low = edge_end(mesh, corner, false), high = edge_end(mesh, corner, true);
        uint32_t opposite = hh_welded_corner(mesh, hh_previous_corner(corner));
        if (low == high || opposite == low || opposite == high) continue;
        links[corner].next = first_at[low] == HH_NO_INDEX ? 0 : first_at[low];
        first_at[low] = corner;
    }
    for (uint32_t low = 0; links && low < vertex_count; low++) {
        uint32_t *latest_to = first_at + vertex_count, corner = first_at[low];
        if (corner == HH_NO_INDEX) continue;
        do {
            uint32_t next = links[corner].next, *latest = &latest_to[edge_end(mesh, corner, true)];
            bool is_first = *latest == HH_NO_INDEX || edge_end(mesh, *latest, false) != low;
            if (!is_first) links[*latest].next = corner;
            links[corner] = (hh_edge_link){.is_first = is_first};
            *latest = corner;
            corner = next;
        } while (corner);
    }
    free(first_at);
    return links;
}

static uint32_t following(const hh_edge_link *links, uint32_t corner) {
    return links[corner].next ? links[corner].next : HH_NO_INDEX;
}

static void look_across(const hh_mesh *mesh, uint32_t *adjacency, uint32_t corner, uint32_t other) {
    adjacency[(size_t)2 * corner + 1] = mesh->triangles[hh_previous_corner(other)];
}

static void pair(const hh_mesh *mesh, uint32_t *adjacency, uint32_t corner, uint32_t other) {
    look_across(mesh, adjacency, corner, other);
    look_across(mesh, adjacency, other, corner);
}

// Pairs the triangles along one edge in file order: opposite directions first, then what is left.
static void pair_chain(const hh_mesh *mesh, const hh_edge_link *links, uint32_t first,
                       uint32_t *adjacency) {
    uint32_t cursors[2] = {first, first}; // One for each direction.
    for (;;) {
        for (int rises = 0; rises < 2; rises++)
            while (cursors[rises] != HH_NO_INDEX && hh_edge_rises(mesh, cursors[rises]) != rises)
                cursors[rises] = following(links, cursors[rises]);
        int side = cursors[0] == HH_NO_INDEX;
        uint32_t corner = cursors[side];
        if (corner == HH_NO_INDEX) return;
        cursors[side] = following(links, corner);

        if (cursors[!side] != HH_NO_INDEX) side = !side;
        uint32_t other = cursors[side];
        while (other != HH_NO_INDEX && hh_edge_rises(mesh, other) != side)
            other = following(links, other);
        if (other == HH_NO_INDEX) return;
        cursors[side] = following(links, other);
        pair(mesh, adjacency, corner, other);
    }
}

uint32_t *hh_adjacency(const hh_mesh *mesh, const hh_edge_link *links) {
    uint32_t corner_count = 3 * mesh->summary.triangle_count;
    uint32_t *adjacency = hh_new_indices((size_t)2 * corner_count);
    for (uint32_t corner = 0; adjacency && corner < corner_count; corner++) {
        uint32_t second = links[corner].is_first ? links[corner].next : 0;
        if (second && links[second].next)
            pair_chain(mesh, links, corner, adjacency);
        else if (second)
            pair(mesh, adjacency, corner, second);
        adjacency[(size_t)2 * corner] = mesh->triangles[corner];
        if (adjacency[(size_t)2 * corner + 1] == HH_NO_INDEX)
            look_across(mesh, adjacency, corner, corner);
    }
    return adjacency;
}
