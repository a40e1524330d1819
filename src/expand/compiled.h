// What a pipeline holds for the paths to run.
#pragma once

#include "base/brief.h"
#include "expand/code.h"
#include "expand/pipeline.h"

// What is known of the rounds of a stage's loops.
typedef enum {
    HH_ROUNDS_BOUNDED, // The text alone shows that they are few.
    HH_ROUNDS_UNIFORM, // They are the same for every invocation, so running one proves them all.
    HH_ROUNDS_UNKNOWN, // The GPU must count them.
} hh_rounds;

// A loop of which the GPU runs only one round, starting from values in the template.
typedef struct {
    HH_LIST(const hh_variable *) carried;
    int first_word; // Of those values, in a vertex of the template.
} hh_seek;

// For a geometry shader whose emits depend only on constants and uniforms.
typedef struct {
    // A copy of main in which each function that emits has one caller. Where a loop's `seek` is
    // not 0, it is seeks.items[seek - 1].
    const hh_function *main;
    HH_LIST(hh_seek) seeks;
    int vertex_words; // Word 0 is how many emits the GPU passes before the one that it wants.
} hh_plan;

struct hh_compiled {
    const hh_code *code[HH_STAGE_COUNT];
    hh_rounds rounds[HH_STAGE_COUNT];
    hh_plan plan;
    int most_primitives; // That one invocation of the geometry shader can make.
    // Running it for each corner of each output vertex would cost more than a pass of its own.
    bool has_heavy_vertex_shader;
};

// What may differ between the invocations of one draw.
typedef struct {
    bool *varies; // By variable id.
    bool loops_vary;
    const hh_node *decider; // A varying condition that an emit depends on, or NULL.
} hh_dependence;

hh_dependence hh_find_dependence(hh_arena *arena, const hh_shader *shader);

// Whether counting alone shows that the loops have few rounds.
bool hh_loops_are_bounded(const hh_shader *shader);

// Authors often declare a max_vertices many times too large, so this counts along the text.
int hh_most_primitives(const hh_shader *shader);

// For a shader with no decider.
hh_plan hh_make_plan(hh_arena *arena, const hh_shader *shader, const hh_dependence *dependence);

// The stage whose outputs reach the rasteriser.
static inline const hh_shader *hh_last_vertex_stage(const hh_program *program) {
    return program->stages[program->stages[HH_GEOMETRY] ? HH_GEOMETRY : HH_VERTEX];
}

// The word at which one of the pipeline's outputs starts in an emitted vertex.
int hh_first_column(const hh_pipeline *pipeline, const hh_variable *output);
