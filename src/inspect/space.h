// Between the mesh's space, clip space and the picture, as the scene's effect maps them.
#pragma once

#include "cpu/trace.h"
#include "scene/state.h"

typedef struct {
    mat4 to_clip, clip_to_eye, from_eye;
} hh_space;

hh_space hh_scene_space(const hh_scene *scene);

void hh_point_to_clip(const hh_space *space, const float point[3], vec4 clip);

// Returns false if the point is not finite.
bool hh_point_from_clip(const hh_space *space, const vec4 clip, float point[3]);

// From 0 to 1 across and down the picture. Returns false behind the eye, or if it is not finite.
bool hh_clip_to_screen(const vec4 clip, vec2 screen);

// The position of one corner of an input primitive.
const float *hh_corner(const hh_feed *feed, uint32_t primitive, int corner);

// Which input is the primitive's own corner of this number, its neighbours left out. Both ends of a
// point are the point.
static inline int hh_own_corner(hh_primitive kind, int number) {
    if (kind == HH_TRIANGLES_ADJACENCY) return 2 * number;
    return kind == HH_POINTS ? 0 : number + (kind == HH_LINES_ADJACENCY);
}

// The gl_Position of a step.
void hh_step_position(const hh_step *step, vec4 clip);

// The same in the mesh's space. Returns false if it is not finite.
bool hh_step_point(const hh_space *space, const hh_step *step, vec3 point);

// How many emits of its strip end with this step, up to a triangle's three. 0 for an EndPrimitive.
int hh_strip_length(const hh_trace *trace, int step);

// Runs the geometry shader for one input primitive, if the mesh has it. Also gives the draw.
hh_trace *hh_trace_scene(hh_arena *arena, hh_scene *scene, uint32_t primitive, hh_draw *draw,
                         hh_diagnostics *diagnostics);
