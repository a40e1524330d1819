// A plan lets the GPU compute one output vertex of a geometry shader without the emits before it.
// docs/architecture.md works through an example.
#pragma once

#include "analysis/dependence.h"

// A loop that emits only in the iteration that the wanted vertex belongs to.
typedef struct {
    // That iteration starts from these variables' values, which the template holds.
    HH_LIST(const hh_variable *) carried;
    // Or, where they differ between primitives, the template holds the number of iterations before
    // it, and the GPU catches up by running this copy of the loop with no emits.
    const hh_node *silent;
    int first_word; // In a vertex of the template.
} hh_seek;

// For a geometry shader whose emits depend only on constants and uniforms, past any early exits.
typedef struct {
    // A copy of main in which each function that emits has one caller. Where a loop's `seek` is
    // not 0, it is seeks.items[seek - 1].
    const hh_function *main;
    HH_LIST(hh_seek) seeks;
    int vertex_words; // Word 0 is how many emits the GPU passes before the one that it wants.
    hh_dependencies dependencies; // Of the template.
} hh_plan;

// From a main with no decider.
hh_plan hh_make_plan(hh_arena *arena, const hh_shader *shader, const hh_function *original,
                     const hh_dependence *dependence);
