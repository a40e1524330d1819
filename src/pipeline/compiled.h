// What a pipeline holds for the paths to run.
#pragma once

#include "analysis/bounds.h"
#include "analysis/early_exits.h"
#include "analysis/plan.h"
#include "pipeline/snapshot.h"
#include "vm/code.h"

// What is known of the iterations of a stage's loops.
typedef enum {
    HH_ITERATIONS_BOUNDED, // The text alone shows that they are few.
    HH_ITERATIONS_UNIFORM, // They are the same for every invocation, so running one proves them
                           // all.
    HH_ITERATIONS_UNKNOWN, // The GPU must count them.
} hh_iterations;

struct hh_compiled {
    const hh_code *code[HH_STAGE_COUNT];
    hh_dependence dependence[HH_STAGE_COUNT];
    hh_iterations iterations[HH_STAGE_COUNT];
    hh_plan plan;
    const hh_code *plan_code;
    bool has_early_exits;
    int most_primitives; // That one invocation of the geometry shader can ever make.
    // Running it for each corner of each output vertex would cost more than a pass of its own.
    bool has_heavy_vertex_shader;
};

static inline bool hh_is_planned(const hh_pipeline *pipeline) {
    return pipeline->program->stages[HH_GEOMETRY] && !pipeline->replay_reason;
}

static inline bool hh_has_early_exits(const hh_pipeline *pipeline) {
    return !pipeline->replay_reason && pipeline->compiled->has_early_exits;
}

// Whether invocations can differ in how much they make.
static inline bool hh_output_varies(const hh_pipeline *pipeline) {
    return pipeline->replay_reason || hh_has_early_exits(pipeline);
}

// The stage whose outputs reach the rasteriser.
static inline const hh_shader *hh_last_vertex_stage(const hh_program *program) {
    return program->stages[program->stages[HH_GEOMETRY] ? HH_GEOMETRY : HH_VERTEX];
}

// The word at which one of the pipeline's outputs starts in an emitted vertex.
int hh_first_column(const hh_pipeline *pipeline, const hh_variable *output);
