// Between the mesh's space, clip space and the picture, as the scene's effect maps them.
#pragma once

#include "cpu/trace.h"
#include "scene/state.h"

typedef struct {
    mat4 to_clip, clip_to_eye, from_eye;
    bool has_perspective;
} hh_space;

hh_space hh_scene_space(const hh_scene *scene);

void hh_point_to_clip(const hh_space *space, const float point[3], vec4 clip);

// Returns false if the point is not finite.
bool hh_point_from_clip(const hh_space *space, const vec4 clip, float point[3]);

// Whether a shader has changed this position after the projection, so that no point of the scene
// has just that depth and that place in the picture.
bool hh_is_moved_in_clip_space(const hh_space *space, const vec4 clip);

void hh_apply_lens(hh_lens lens, vec4 clip);

// From 0 to 1 across and down the picture. Returns false behind the eye, or if it is not finite.
bool hh_clip_to_screen(const vec4 clip, vec2 screen);

// Whether the input primitives lie where the mesh has them. If not, only running the vertex shader
// tells where.
bool hh_inputs_are_in_place(const hh_draw *draw);

// Where the mesh has one corner of an input primitive.
const float *hh_corner(const hh_draw *draw, uint32_t primitive, int corner);

// Where that corner is shown, in clip space.
void hh_input_position(const hh_scene *scene, const hh_draw *draw, const hh_trace *trace,
                       uint32_t primitive, int corner, vec4 clip);

// The gl_Position of a step.
void hh_step_position(const hh_step *step, vec4 clip);

// The same in the mesh's space. Returns false if it is not finite.
bool hh_step_point(const hh_space *space, const hh_step *step, vec3 point);

// How many emits of its strip end with this step, up to a triangle's three. 0 for an EndPrimitive.
int hh_strip_length(const hh_trace *trace, int step);

// Traces one input primitive, if the mesh has it. Also gives the draw.
hh_trace *hh_trace_scene(hh_arena *arena, hh_scene *scene, uint32_t primitive, hh_draw *draw,
                         hh_diagnostics *diagnostics);
