// What a pipeline holds for the paths to run.
#pragma once

#include "expand/causes.h"
#include "expand/code.h"

// What is known of the rounds of a stage's loops.
typedef enum {
    HH_ROUNDS_BOUNDED, // The text alone shows that they are few.
    HH_ROUNDS_UNIFORM, // They are the same for every invocation, so running one proves them all.
    HH_ROUNDS_UNKNOWN, // The GPU must count them.
} hh_rounds;

// A loop of which the GPU runs only one round in earnest.
typedef struct {
    // It starts that round from these variables' values, which the template holds.
    HH_LIST(const hh_variable *) carried;
    // Or, where they differ between primitives, the template holds the number of rounds before it,
    // and the GPU catches up by running this copy of the loop with no emits.
    const hh_node *silent;
    int first_word; // In a vertex of the template.
} hh_seek;

// For a geometry shader whose emits depend only on constants and uniforms, once past its gates.
typedef struct {
    // A copy of main in which each function that emits has one caller. Where a loop's `seek` is
    // not 0, it is seeks.items[seek - 1].
    const hh_function *main;
    const hh_code *code; // Of that copy. It stops at no gate.
    HH_LIST(hh_seek) seeks;
    int vertex_words; // Word 0 is how many emits the GPU passes before the one that it wants.
    bool has_gates;   // Each item makes the whole template, or nothing.
    hh_causes causes; // Of the template.
} hh_plan;

// What a stage's values depend on.
typedef struct {
    hh_causes *of_variable; // By variable id.
    hh_causes of_inputs, of_rounds, of_emits;
    const hh_node *decider; // A condition on the mesh that an emit depends on, or NULL.
} hh_dependence;

struct hh_compiled {
    const hh_code *code[HH_STAGE_COUNT];
    hh_dependence dependence[HH_STAGE_COUNT];
    hh_rounds rounds[HH_STAGE_COUNT];
    hh_plan plan;
    int most_primitives; // That one invocation of the geometry shader can ever make.
    // Running it for each corner of each output vertex would cost more than a pass of its own.
    bool has_heavy_vertex_shader;
};

static inline bool hh_is_planned(const hh_pipeline *pipeline) {
    return pipeline->program->stages[HH_GEOMETRY] && !pipeline->replay_reason;
}

static inline bool hh_has_gates(const hh_pipeline *pipeline) {
    return !pipeline->replay_reason && pipeline->compiled->plan.has_gates;
}

// Whether items can differ in how much they make.
static inline bool hh_output_varies(const hh_pipeline *pipeline) {
    return pipeline->replay_reason || hh_has_gates(pipeline);
}

// For a stage with `main` in place of its own. `upstream` is that of the stage before it.
hh_dependence hh_find_dependence(hh_arena *arena, const hh_program *program, hh_stage stage,
                                 const hh_function *main, const hh_dependence *upstream);

// Whether counting alone shows that the loops have few rounds.
bool hh_loops_are_bounded(const hh_shader *shader);

// Authors often declare a max_vertices many times too large, so this counts along the text. Given
// the uniforms' words, it counts for just those values.
int hh_most_primitives(const hh_shader *shader, const uint32_t *uniforms);

// A copy of main with `is_gate` set on each return that comes before every emit.
const hh_function *hh_mark_gates(hh_arena *arena, const hh_shader *shader);

// From a main with no decider. The plan has no code yet.
hh_plan hh_make_plan(hh_arena *arena, const hh_shader *shader, const hh_function *original,
                     const hh_dependence *dependence);

// The stage whose outputs reach the rasteriser.
static inline const hh_shader *hh_last_vertex_stage(const hh_program *program) {
    return program->stages[program->stages[HH_GEOMETRY] ? HH_GEOMETRY : HH_VERTEX];
}

// The word at which one of the pipeline's outputs starts in an emitted vertex.
int hh_first_column(const hh_pipeline *pipeline, const hh_variable *output);
