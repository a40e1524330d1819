// What must hold of every mesh, whatever file it came from. The fuzzers use this too.
#pragma once

#include "mesh/findings.h"
#include "mesh/read.h"

#include <math.h>

static inline const char *feed_fault(const hh_feed *feed) {
    for (uint32_t i = 0; i < feed->primitive_count * feed->primitive; i++)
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
    static const hh_primitive primitives[] = {HH_POINTS, HH_LINES, HH_TRIANGLES, HH_LINES_ADJACENCY,
                                              HH_TRIANGLES_ADJACENCY};
    for (int i = 0; i < HH_COUNT(primitives); i++) {
        hh_feed feed;
        if (!hh_mesh_feed(mesh, primitives[i], HH_IN_UNIT_SPHERE, &feed, diagnostics))
            return "a feed failed";
        if (feed_fault(&feed)) return feed_fault(&feed);
    }
    hh_findings findings;
    bool is_surveyed = hh_mesh_findings(mesh, &findings, diagnostics);
    uint32_t invalid_normals = findings.kinds[HH_INVALID_NORMALS].count;
    hh_findings_free(&findings);
    if (!is_surveyed) return "the findings failed";
    return normals != HH_NORMALS_AUTO && invalid_normals ? "a normal that we made is invalid"
                                                         : NULL;
}

// Any bytes give a sound mesh, or else exactly one error. Returns what is wrong, or NULL.
static inline const char *reading_fault(const void *bytes, size_t size, hh_mesh_options options) {
    hh_arena arena = {0};
    hh_diagnostics diagnostics = {.arena = &arena};
    hh_mesh *mesh = hh_mesh_read(hh_copy_string(&arena, bytes, size), size, &options, &diagnostics);
    const char *fault = diagnostics.error_count != !mesh ? "the errors do not match the result"
                        : mesh ? mesh_fault(mesh, options.normals, &diagnostics)
                               : NULL;
    hh_mesh_free(mesh);
    hh_arena_free(&arena);
    return fault;
}
