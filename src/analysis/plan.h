// A plan lets the GPU compute one output vertex of a geometry shader without the emits before it.
// docs/architecture.md works through an example.
#pragma once

#include "analysis/dependence.h"
#include "vm/code.h"

// How the GPU gets to the one iteration of a loop that its vertex belongs to.
typedef enum {
    // The template holds the values that the earlier iterations leave in `carried`.
    HH_SEEK_BY_LOADING,
    // Those values differ between primitives, so the template holds the number of earlier
    // iterations, and the GPU runs them with their emits turned off.
    HH_SEEK_BY_CATCHING_UP,
} hh_seek_method;

typedef struct {
    int loop_id;
    hh_seek_method method;
    HH_LIST(const hh_variable *) carried;
    int first_word; // In a vertex of the template.
} hh_seek;

// For a geometry shader whose emits depend only on constants and uniforms, past any early exits.
typedef struct {
    // A copy in which each function that emits has one caller, and each loop that emits its own id.
    const hh_shader *shader;
    HH_LIST(hh_seek) seeks;
    int vertex_words; // Word 0 is how many emits the GPU passes before the one that it wants.
    hh_dependencies dependencies; // Of the template.
} hh_plan;

// `dependence` has no decider.
hh_plan hh_make_plan(hh_arena *arena, const hh_shader *shader, const hh_dependence *dependence);

// NULL for a loop that runs all its iterations.
const hh_seek *hh_seek_of(const hh_plan *plan, const hh_node *loop);

// Code that makes the template: `shader`, which is the plan's or that without its early exits, with
// events in each loop that seeks. NULL if it is too large.
hh_code *hh_code_for_plan(hh_arena *arena, const hh_plan *plan, const hh_shader *shader);
