// One draw as plain data: everything that any path needs to run a pipeline over a mesh.
#pragma once

#include "mesh/feed.h"
#include "pipeline/pipeline.h"
#include "vm/texture.h"

typedef struct {
    const hh_pipeline *pipeline;
    hh_serial pipeline_serial;
    hh_feed feed; // Its primitive is the geometry shader's input layout, where there is one.
    hh_serial feed_serial;
    uint32_t first, count;      // The input primitives to run.
    const uint32_t *uniforms;   // The program's uniform words.
    const hh_texture *textures; // What the samplers' words count into.
    int texture_count;
    int width, height; // Of the picture, in pixels.
    float point_size;  // In pixels, for points whose shader writes no gl_PointSize.
    bool lies_behind;  // Pushed back a little, so that lines lying on it show.
    bool lies_on_top;  // Drawn with no depth test.
} hh_draw;

// An invocation is one invocation of the geometry shader for one primitive, numbered in GL's order.
static inline uint32_t hh_invocations_per_primitive(const hh_draw *draw) {
    const hh_shader *geometry = draw->pipeline->program->stages[HH_GEOMETRY];
    return geometry ? (uint32_t)geometry->invocations : 1;
}

// What a geometry shader did. Doubles hold these exactly, and a hairy scan passes 2^32.
typedef struct {
    double input_primitives, output_primitives;
    double emitted_vertices; // Those kept.
    double dropped_vertices; // Those past max_vertices.
    int most_asked;          // The most emits by any one invocation.
    int most_wasted; // The most vertices kept by one that made no primitive. Not from a census.
} hh_counts;

// Adds invocations that each asked for `asked` vertices and made `made` primitives.
static inline void hh_count_invocations(hh_counts *counts, double invocations, int max_vertices,
                                        int asked, int made) {
    int kept = asked < max_vertices ? asked : max_vertices;
    counts->output_primitives += invocations * made;
    counts->emitted_vertices += invocations * kept;
    counts->dropped_vertices += invocations * (asked - kept);
    if (!made && kept > counts->most_wasted) counts->most_wasted = kept;
    if (asked > counts->most_asked) counts->most_asked = asked;
}

// The most instructions that one run of each stage took. 0 for a stage that was not run.
typedef struct {
    double of_stage[HH_STAGE_COUNT];
} hh_effort;

// A piece of the output. Unrolling its indices gives the order of transform feedback.
typedef struct {
    const uint32_t *vertices; // One word for each of the pipeline's columns.
    uint32_t vertex_count;
    const uint32_t *indices; // Separate points, lines or triangles.
    uint32_t index_count;
} hh_chunk;

// Takes the output a piece at a time, so that memory does not grow with it. The chunk is gone once
// `take` returns. Returning false, with an error of its own reported, stops the draw.
typedef struct {
    bool (*take)(void *context, const hh_chunk *chunk);
    void *context;
} hh_sink;

enum { HH_MAX_PASSES = 4 };

// One picture. A pass whose pipeline is NULL is skipped, so each kind of pass can keep its index,
// and with it what the renderer holds for it.
typedef struct {
    hh_draw passes[HH_MAX_PASSES];
    int width, height;
    float background[4];
} hh_frame;
