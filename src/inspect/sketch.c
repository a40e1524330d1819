#include "inspect/sketch.h"

#include <cglm/util.h>

void hh_enclose(hh_box *box, const vec4 clip) {
    vec2 screen;
    if (!hh_clip_to_screen(clip, screen)) return;
    for (int axis = 0; axis < 2; axis++) {
        box->least[axis] = glm_min(box->least[axis], clip[axis] / clip[3]);
        box->most[axis] = glm_max(box->most[axis], clip[axis] / clip[3]);
    }
}

// The eye stays where it is, since what a shader emits may depend on that.
void hh_fit_lens(hh_sketch *sketch, hh_box box) {
    static const float filled = 0.8F, most_scale = 500;
    hh_marks *marks = sketch->marks;
    if (!marks->is_alone) return;
    marks->lens = (hh_lens){.scale = 1};
    if (box.least[0] > box.most[0]) return;
    float side = glm_max(box.most[0] - box.least[0], box.most[1] - box.least[1]);
    float zoom = marks->distance / sketch->scene->camera.distance; // Since it was selected.
    marks->lens = (hh_lens){{(box.least[0] + box.most[0]) / 2, (box.least[1] + box.most[1]) / 2},
                            zoom * glm_min(2 * filled / side, most_scale)};
}

static void add_vertex(hh_sketch *sketch, hh_shapes *shapes, const float *point, const vec4 color) {
    hh_arena *arena = &sketch->marks->arena;
    uint32_t index = (uint32_t)shapes->indices.count;
    HH_PUSH(arena, shapes->indices, index);
    for (int i = 0; i < 3; i++) HH_PUSH(arena, shapes->positions, point[i]);
    for (int i = 0; i < 4; i++) HH_PUSH(arena, shapes->colors, color[i]);
}

void hh_sketch_line(hh_sketch *sketch, const float *from, const float *to, const vec4 color) {
    add_vertex(sketch, &sketch->lines, from, color);
    add_vertex(sketch, &sketch->lines, to, color);
}

void hh_sketch_cross(hh_sketch *sketch, const float *point, float size, const vec4 color) {
    float arm = sketch->marks->is_alone ? size / sketch->marks->lens.scale : size;
    for (int axis = 0; axis < 3; axis++) {
        vec3 from = {point[0], point[1], point[2]}, to = {point[0], point[1], point[2]};
        from[axis] -= arm;
        to[axis] += arm;
        hh_sketch_line(sketch, from, to, color);
    }
}

void hh_sketch_shape(hh_sketch *sketch, const float *corners[3], hh_topology shape,
                     const float *fill, const vec4 outline) {
    if (shape == HH_POINTS) hh_sketch_cross(sketch, corners[0], 0.03F, outline);
    if (shape == HH_LINES) hh_sketch_line(sketch, corners[0], corners[1], outline);
    for (int i = 0; shape == HH_TRIANGLES && i < 3; i++) {
        if (fill) add_vertex(sketch, &sketch->faces, corners[i], fill);
        hh_sketch_line(sketch, corners[i], corners[(i + 1) % 3], outline);
    }
}

static hh_source source_of(hh_scene *scene, const hh_shapes *shapes, hh_topology topology) {
    uint32_t count = (uint32_t)shapes->indices.count;
    hh_feed feed = {
        .vertex_count = count,
        .attributes = {[HH_ATTRIBUTE_POSITION] = shapes->positions.items,
                       [HH_ATTRIBUTE_COLOR] = shapes->colors.items},
        .primitive = hh_primitive_of(topology),
        .primitive_count = count / (uint32_t)hh_corners(topology),
        .indices = shapes->indices.items,
    };
    return (hh_source){feed, hh_next_serial(scene)};
}

void hh_finish_sketch(hh_sketch *sketch) {
    sketch->marks->faces = source_of(sketch->scene, &sketch->faces, HH_TRIANGLES);
    sketch->marks->lines = source_of(sketch->scene, &sketch->lines, HH_LINES);
}
