// Vertex and fragment shaders for a geometry shader that came without them. Each is what it needs
// of a file in shaders/common, and then the declarations and main that this geometry shader needs.
#pragma once

#include "effect/roles.h"

// The text of a file in shaders/common.
const char *hh_common_shader(const char *name);

// Feeds every input of the geometry shader, and does the part of the transform that `applied`, the
// union of the geometry shader's own matrices, leaves undone. It `turns_normals` if it uses the
// normal matrix.
const char *hh_default_vertex_shader(hh_arena *arena, const hh_shader *geometry, hh_role applied,
                                     bool turns_normals);

// Colours by whichever of the geometry shader's outputs will look best.
const char *hh_default_fragment_shader(hh_arena *arena, const hh_shader *geometry);

// The output that looks most like a colour, or NULL.
const hh_variable *hh_color_output(const hh_shader *geometry);
