// What the scene supplies to uniforms and attributes, and how it knows them by name.
#pragma once

#include "glsl/tree/tree.h"

typedef enum {
    HH_NO_ROLE,
    // A product of matrices is the union of their bits.
    HH_ROLE_MODEL = 1,
    HH_ROLE_VIEW = 2,
    HH_ROLE_MODEL_VIEW = 3,
    HH_ROLE_PROJECTION = 4,
    HH_ROLE_NORMAL_MATRIX = 5,
    HH_ROLE_VIEW_PROJECTION = 6,
    HH_ROLE_MODEL_VIEW_PROJECTION = 7,
    HH_ROLE_VIEWPORT_MATRIX,
    HH_ROLE_TIME,
    HH_ROLE_VIEWPORT,
    HH_ROLE_LIGHT_POSITION,
    HH_ROLE_LIGHT_DIRECTION,
    HH_ROLE_CAMERA_POSITION,
    HH_ROLE_BOUNDS_MIN,
    HH_ROLE_BOUNDS_MAX,
    // Attributes, in the order of hh_attribute.
    HH_ROLE_POSITION,
    HH_ROLE_NORMAL,
    HH_ROLE_TEXCOORD,
    HH_ROLE_COLOR,
    HH_ROLE_TANGENT,
    HH_ROLE_BITANGENT,
    HH_ROLE_COUNT,
} hh_role;

typedef struct {
    hh_role role;
    bool is_inverse; // Of a matrix, or of the direction to the light.
    bool is_transposed;
} hh_binding;

// The camera's matrices as they are, the time and the viewport: all that most effects need.
static inline bool hh_is_common(hh_binding binding) {
    return binding.role <= HH_ROLE_VIEWPORT && binding.role != HH_ROLE_VIEWPORT_MATRIX &&
           !binding.is_inverse && !binding.is_transposed;
}

// As `#pragma hedgehog bind` spells it, such as "modelViewInverse" or "none".
const char *hh_binding_name(hh_arena *arena, hh_binding binding);

// Whether an attribute, or else a uniform, of this type can take the role.
bool hh_role_fits(hh_role role, const hh_type *type, bool is_attribute);

// The role that a name suggests for a variable of this type. Case, underscores and a prefix such as
// u or in do not count.
hh_binding hh_guess_binding(const char *name, const hh_type *type, bool is_attribute);
