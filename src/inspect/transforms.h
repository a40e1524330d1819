// Follows the camera's matrices through the text of an effect.
#pragma once

#include "effect/effect.h"

// The role of the model, view or projection matrix, or product of them, that a node names.
hh_role hh_matrix_named(const hh_effect *effect, const hh_node *node);

// Where a matrix is applied to a position that already has it, on its way to gl_Position.
typedef struct {
    hh_place first, second;         // No places if that never happens.
    const struct hh_branch *branch; // That holds the first, or NULL.
} hh_applications;

// The role is that of the view or of the projection.
hh_applications hh_find_applied_twice(const hh_effect *effect, hh_role role);
