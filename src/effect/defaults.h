// The stages for a program that came without them. Each is what it needs of a file
// in shaders/common, and then the declarations and main that the author's shader beside it needs.
#pragma once

#include "effect/roles.h"

// The text of a file in shaders/common.
const char *hh_common_shader(const char *name);

// Puts the paragraphs of a file before `rest`, less the functions that nothing after them calls. A
// beginner reads this text, and edits it into their first shader of that stage.
const char *hh_with_helpers(hh_arena *arena, const char *paragraphs, const char *rest);

// What the shaders after the vertex shader do themselves.
typedef struct {
    hh_role applied;        // The union of the matrices by which they move positions.
    bool turns_normals;     // They use the normal matrix.
    bool wants_world_space; // They read the light or the camera, which are given in world space.
} hh_needs;

// Feeds every input of the next shader, and does the part of the transform that it leaves undone.
const char *hh_default_vertex_shader(hh_arena *arena, const hh_shader *shader, hh_needs needs);

// Colours by whichever output of the shader before it will look best.
const char *hh_default_fragment_shader(hh_arena *arena, const hh_shader *shader);

// defaults_tessellation.c

// Passes each vertex on, and takes the levels from uniforms.
const char *hh_default_control_shader(hh_arena *arena, const hh_shader *evaluation, int patch_size);

// Blends the control shader's vertices for the shader after it, which may be NULL. Unless
// `is_projected`, it also takes them to clip space.
const char *hh_default_evaluation_shader(hh_arena *arena, const hh_shader *control,
                                         const hh_shader *next, bool is_projected);

// An input and an output cannot share a name, so those two texts give their inputs other names.
const char *hh_default_input_name(hh_arena *arena, const hh_variable *model);

// Makes each of those inputs link as the variable of `beside` that it stands for.
void hh_link_default_as(hh_arena *arena, hh_shader *shader, const hh_shader *beside);

// The output that looks most like a colour, or NULL.
const hh_variable *hh_color_output(const hh_shader *shader);
