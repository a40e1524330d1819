// Finding the input primitive at a place in the picture, in one pass over the mesh.
#include "inspect/inspect.h"
#include "inspect/space.h"

#include <cglm/mat4.h>
#include <stdlib.h>

// Clip space sheared so that the pointer lies at x = y = 0, and scaled so that x / w and y / w are
// in pixels. Each row gives one coordinate of a point.
typedef struct {
    vec4 x, y, z, w;
} Rows;

static float apply(const vec4 row, const float *point) {
    return row[0] * point[0] + row[1] * point[1] + row[2] * point[2] + row[3];
}

// The depth at which the triangle covers the pointer, or infinity.
static float depth_of_hit(const Rows *rows, const float *corners[3]) {
    vec3 x, y, z, w, weights;
    for (int i = 0; i < 3; i++) {
        x[i] = apply(rows->x, corners[i]);
        y[i] = apply(rows->y, corners[i]);
        z[i] = apply(rows->z, corners[i]);
        w[i] = apply(rows->w, corners[i]);
    }
    // The blend of the corners at which both x and y vanish.
    glm_vec3_cross(x, y, weights);
    glm_vec3_divs(weights, weights[0] + weights[1] + weights[2], weights);
    float eye_w = glm_vec3_dot(weights, w), depth = glm_vec3_dot(weights, z) / eye_w;
    return glm_vec3_min(weights) >= 0 && eye_w > 0 && depth >= -1 ? depth : INFINITY;
}

// In pixels, from the pointer to a segment, whose ends may be one point. Infinity behind the eye.
static float distance_to(const Rows *rows, const float *ends[2]) {
    vec3 on_screen[2], along;
    for (int i = 0; i < 2; i++) {
        float w = apply(rows->w, ends[i]);
        if (w <= 0) return INFINITY;
        glm_vec3_copy((vec3){apply(rows->x, ends[i]) / w, apply(rows->y, ends[i]) / w, 0},
                      on_screen[i]);
    }
    glm_vec3_sub(on_screen[1], on_screen[0], along);
    float length_squared = glm_vec3_norm2(along);
    if (length_squared > 0)
        glm_vec3_muladds(along, glm_clamp_zo(-glm_vec3_dot(on_screen[0], along) / length_squared),
                         on_screen[0]);
    return glm_vec3_norm(on_screen[0]);
}

static Rows rows_around(const hh_scene *scene, float x, float y) {
    hh_space space = hh_scene_space(scene);
    Rows rows;
    for (int i = 0; i < 4; i++) {
        const float *column = space.to_clip[i];
        rows.x[i] = (column[0] - (2 * x - 1) * column[3]) * (float)scene->width / 2;
        rows.y[i] = (column[1] - (1 - 2 * y) * column[3]) * (float)scene->height / 2;
        rows.z[i] = column[2];
        rows.w[i] = column[3];
    }
    return rows;
}

// For each vertex, whether it lies to the right of the pointer. NULL for lack of memory.
static bool *sides_of(const Rows *rows, const hh_feed *feed) {
    bool *sides = malloc(feed->vertex_count + 1);
    const float *positions = feed->attributes[HH_ATTRIBUTE_POSITION];
    for (size_t i = 0; sides && i < feed->vertex_count; i++)
        sides[i] = apply(rows->x, positions + 3 * i) > 0;
    return sides;
}

// Nearly every triangle lies wholly to one side, which three bytes can tell.
static uint32_t next_across(const hh_feed *feed, const bool *sides, uint32_t primitive,
                            uint32_t end) {
    size_t stride = feed->primitive, step = stride / 3;
    for (const uint32_t *at = feed->indices + primitive * stride; primitive < end; at += stride) {
        if (sides[at[0]] != sides[at[step]] || sides[at[0]] != sides[at[2 * step]]) break;
        primitive++;
    }
    return primitive;
}

int hh_scene_pick(hh_scene *scene, float x, float y) {
    hh_arena scratch = {0};
    hh_draw draw;
    bool has_draw = hh_scene_draw(scene, &draw, &(hh_diagnostics){.arena = &scratch});
    hh_arena_free(&scratch);
    if (!has_draw) return -1;

    const hh_marks *marks = &scene->state->marks;
    uint32_t first = marks->is_alone ? marks->primitive : 0;
    uint32_t end = marks->is_alone ? first + 1 : draw.count;
    Rows rows = rows_around(scene, x, y);
    hh_primitive kind = draw.feed.primitive;
    bool is_triangle = kind == HH_TRIANGLES || kind == HH_TRIANGLES_ADJACENCY;
    // Points and lines are too thin to hit, so the nearest within reach is taken.
    float reach = glm_min((float)scene->width, (float)scene->height) / 12;
    float best = is_triangle ? INFINITY : reach;
    int picked = -1;
    bool *sides = is_triangle ? sides_of(&rows, &draw.feed) : NULL;
    for (uint32_t primitive = first;; primitive++) {
        if (sides) primitive = next_across(&draw.feed, sides, primitive, end);
        if (primitive >= end) break;
        const float *corners[3];
        for (int i = 0; i < (is_triangle ? 3 : 2); i++)
            corners[i] = hh_corner(&draw.feed, primitive, hh_own_corner(kind, i));
        float score = is_triangle ? depth_of_hit(&rows, corners) : distance_to(&rows, corners);
        if (score < best) {
            best = score;
            picked = (int)primitive;
        }
    }
    free(sides);
    return picked;
}
