// What must hold of every mesh, whatever file it came from. The fuzzers use this too.
#pragma once

#include "mesh/draft.h"
#include "mesh/findings.h"
#include "mesh/pack.h"
#include "mesh/tangents.h"

#include <math.h>
#include <string.h>

static inline const char *feed_fault(const hh_feed *feed) {
    for (uint32_t i = 0; i < feed->primitive_count * feed->primitive.corners; i++)
        if (feed->indices[i] >= feed->vertex_count) return "an index is out of range";
    for (size_t i = 0; i < feed->vertex_count; i++) {
        const float *p = feed->attributes[HH_ATTRIBUTE_POSITION] + 3 * i;
        const float *uv = feed->attributes[HH_ATTRIBUTE_TEXCOORD] + 2 * i;
        if (!(p[0] * p[0] + p[1] * p[1] + p[2] * p[2] < 1.0001F))
            return "a position lies outside the unit sphere";
        if (!isfinite(uv[0]) || !isfinite(uv[1])) return "a texture coordinate is not finite";
    }
    const float *colors = feed->attributes[HH_ATTRIBUTE_COLOR];
    for (size_t i = 0; colors && i < (size_t)4 * feed->vertex_count; i++)
        if (!isfinite(colors[i])) return "a colour is not finite";
    return NULL;
}

// Returns what is wrong, or NULL.
static inline const char *mesh_fault(hh_mesh *mesh, hh_normals normals,
                                     hh_diagnostics *diagnostics) {
    static const hh_topology primitives[] = {HH_POINTS, HH_LINES, HH_TRIANGLES, HH_LINES_ADJACENCY,
                                             HH_TRIANGLES_ADJACENCY};
    for (int i = 0; i < HH_COUNT(primitives); i++) {
        hh_feed feed;
        if (!hh_mesh_feed(mesh, primitives[i], HH_IN_UNIT_SPHERE, &feed, diagnostics))
            return "a feed failed";
        if (feed_fault(&feed)) return feed_fault(&feed);
    }
    const hh_mesh *framed = hh_mesh_with_tangents(mesh, diagnostics);
    for (size_t i = 0; framed && i < (size_t)4 * framed->summary.vertex_count; i++)
        if (!isfinite(framed->attributes[HH_ATTRIBUTE_TANGENT][i]))
            return "a tangent is not finite";
    hh_findings findings;
    bool is_surveyed = hh_mesh_findings(mesh, &findings, diagnostics);
    uint32_t invalid_normals = findings.kinds[HH_INVALID_NORMALS].count;
    hh_findings_free(&findings);
    if (!is_surveyed) return "the findings failed";
    return normals != HH_NORMALS_AUTO && invalid_normals ? "a normal that we made is invalid"
                                                         : NULL;
}

// The messages and the packed mesh, end to end.
static inline hh_text outcome_of(const hh_mesh *mesh, const hh_diagnostics *diagnostics) {
    hh_text outcome = {.arena = diagnostics->arena};
    for (int i = 0; i < diagnostics->list.count; i++)
        hh_print(&outcome, "%s\n", diagnostics->list.items[i].message);
    hh_pack pack = {0};
    if (mesh) hh_mesh_pack(mesh, &pack);
    for (int i = 0; i < HH_COUNT(pack.pieces); i++)
        if (pack.pieces[i].size) hh_append(&outcome, pack.pieces[i].bytes, pack.pieces[i].size);
    return outcome;
}

static inline bool reads_alike_in_pieces(const void *bytes, size_t size, hh_mesh_options options,
                                         hh_text expected) {
    hh_diagnostics diagnostics = {.arena = expected.arena};
    hh_draft draft;
    hh_draft_start(&draft, &options, &diagnostics);
    hh_draft_read(&draft, bytes, size, 1 + size % 11);
    hh_mesh *mesh = hh_draft_complete(&draft);
    hh_text outcome = outcome_of(mesh, &diagnostics);
    hh_mesh_free(mesh);
    return outcome.length == expected.length &&
           !memcmp(outcome.chars, expected.chars, outcome.length);
}

// Any bytes give a sound mesh, or else exactly one error, however they arrive. Returns what is
// wrong, or NULL.
static inline const char *reading_fault(const void *bytes, size_t size, hh_mesh_options options) {
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_mesh *mesh = hh_mesh_read(bytes, size, &options, &diagnostics);
    const char *fault = NULL;
    if (diagnostics.error_count != !mesh)
        fault = "the errors do not match the result";
    else if (!reads_alike_in_pieces(bytes, size, options, outcome_of(mesh, &diagnostics)))
        fault = "small pieces give another result";
    else if (mesh)
        fault = mesh_fault(mesh, options.normals, &diagnostics);
    hh_mesh_free(mesh);
    hh_arena_free(&arena);
    return fault;
}
