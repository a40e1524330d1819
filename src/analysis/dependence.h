// What each value of a shader depends on. Work whose dependencies are unchanged since the last
// frame need not be done again.
#pragma once

#include "glsl/tree/query.h"

// A set of the mesh and the program's uniforms.
typedef uint64_t hh_dependencies;

// All that can differ between the invocations of one draw: their inputs, and textures.
enum { HH_ON_MESH = 1 };

#define HH_ON_EVERYTHING (~(hh_dependencies)0)

// For an index into the program's uniforms. Sharing a bit can only cause needless work.
static inline hh_dependencies hh_on_uniform(int index) {
    return (hh_dependencies)2 << index % 63;
}

typedef struct {
    hh_dependencies *of_variable; // By variable id.
    hh_dependencies of_inputs, of_iterations, of_emits;
    const hh_node *decider; // A condition on the mesh that an emit depends on, or NULL.
} hh_dependence;

// For a stage of the program, or a rewritten one. `upstream` is that of the stage before it.
hh_dependence hh_find_dependence(hh_arena *arena, const hh_program *program,
                                 const hh_shader *shader, const hh_dependence *upstream);
