// Vertex and fragment shaders for a program that came without them. Each is what it needs of a file
// in shaders/common, and then the declarations and main that the author's shader beside it needs.
#pragma once

#include "effect/roles.h"

// The text of a file in shaders/common.
const char *hh_common_shader(const char *name);

// What the shader after the vertex shader does itself.
typedef struct {
    hh_role applied;        // The union of the matrices by which it moves positions.
    bool turns_normals;     // It uses the normal matrix.
    bool wants_world_space; // It reads the light or the camera, which are given in world space.
} hh_needs;

// Feeds every input of the next shader, and does the part of the transform that it leaves undone.
const char *hh_default_vertex_shader(hh_arena *arena, const hh_shader *shader, hh_needs needs);

// Colours by whichever output of the shader before it will look best.
const char *hh_default_fragment_shader(hh_arena *arena, const hh_shader *shader);

// The output that looks most like a colour, or NULL.
const hh_variable *hh_color_output(const hh_shader *shader);
