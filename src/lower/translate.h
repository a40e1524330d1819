// The shaders that GL is given for each path.
#pragma once

#include "pipeline/pipeline.h"

// WebGL has no geometry stage, so the web's build leaves that path out.
#ifdef __EMSCRIPTEN__
#define HH_HAS_STAGE false
#else
#define HH_HAS_STAGE true
#endif

typedef enum { HH_PATH_INSTANCED, HH_PATH_CPU, HH_PATH_STAGE } hh_path;

typedef enum { HH_GLSL_ES_300, HH_GLSL_330 } hh_language;

typedef struct {
    const char *text;         // NULL for a stage that the path does without.
    const char *authors_file; // Its name, if the text is that file's own.
} hh_translated_stage;

typedef struct {
    hh_translated_stage stages[HH_STAGE_COUNT];
    bool is_authors_text;
    bool has_flat_varyings; // Not set on the stage path.
} hh_translation;

typedef struct {
    hh_path path;
    hh_language language; // The stage path is always HH_GLSL_330.
    // Every output is passed on untouched, as hh_out<column>, whether or not a fragment reads it.
    bool captures;
    // A draw may start past the mesh's first primitive, which the author's text cannot know.
    bool starts_midway;
    // The real stage is told of two more vertices than it gets, for a driver that needs the room.
    bool pads_output;
    // On the instanced path, the vertex shader's outputs come from a texture that an earlier pass
    // has filled, each vertex taking hh_cached_texels of it.
    bool reads_cache;
    // That earlier pass: the vertex shader alone, giving its texels as hh_cached<n>.
    bool fills_cache;
    // The pass before a replay, which draws nothing and counts: see shaders/runtime/count.glsl.
    bool takes_census;
} hh_target;

// The instanced path reads a primitive's indices from one texel, or from two with adjacency.
static inline int hh_indices_per_texel(hh_primitive input) {
    return input > HH_TRIANGLES ? (int)input / 2 : (int)input;
}

// The cpu path's vertices are attributes up to WebGL's longest stride, 255 bytes.
static inline bool hh_has_wide_vertices(const hh_pipeline *pipeline) {
    return pipeline->columns.count * 4 > 255;
}

int hh_cached_texels(const hh_pipeline *pipeline);

// One vertex of a census holds the runs of this many invocations in a float, in this many bits
// each.
typedef struct {
    int invocations, bits;
} hh_packing;

hh_packing hh_census_packing(const hh_pipeline *pipeline);

// Another float holds the sums of their vertices and of their primitives, in this many bits each.
enum { HH_CENSUS_COUNT_BITS = 12 };

// A program with no geometry shader is the same on all paths.
hh_translation hh_translate_for(hh_arena *arena, const hh_pipeline *pipeline, hh_target target);

static inline hh_translation hh_translate(hh_arena *arena, const hh_pipeline *pipeline,
                                          hh_path path, hh_language language) {
    return hh_translate_for(arena, pipeline, (hh_target){.path = path, .language = language});
}
