// The shapes that become a selection's marks, and the lens that magnifies them.
#pragma once

#include "inspect/space.h"

#include <math.h>

// Separate primitives of one kind, in the mesh's space.
typedef struct {
    HH_LIST(float) positions, colors;
    HH_LIST(uint32_t) indices;
} hh_shapes;

typedef struct {
    hh_space space;
    hh_scene *scene;
    hh_marks *marks;
    hh_shapes faces, lines;
} hh_sketch;

// In normalised device coordinates.
typedef struct {
    vec2 least, most;
} hh_box;

static inline hh_box hh_empty_box(void) {
    return (hh_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

void hh_enclose(hh_box *box, const vec4 clip);

// Makes the box fill the picture, if the selection is alone. It must come before any cross.
void hh_fit_lens(hh_sketch *sketch, hh_box box);

void hh_sketch_line(hh_sketch *sketch, const float *from, const float *to, const vec4 color);

// A point as a small cross, so that one draw of lines serves for points too.
void hh_sketch_cross(hh_sketch *sketch, const float *point, float size, const vec4 color);

// A point, a line or a triangle. With no `fill` a triangle is only outlined.
void hh_sketch_shape(hh_sketch *sketch, const float *corners[3], hh_topology shape,
                     const float *fill, const vec4 outline);

// Gives the shapes to the marks.
void hh_finish_sketch(hh_sketch *sketch);
