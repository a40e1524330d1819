// Finding the input primitive at a place in the picture.
#include "cpu/expand.h"
#include "cpu/primitives.h"
#include "inspect/inspect.h"
#include "inspect/space.h"

#include <cglm/mat4.h>
#include <stdlib.h>
#include <string.h>

// The shaders are run for at most this many input primitives, in this many windows.
enum { MOST_RUN = 4 * 1000 * 1000, WINDOWS = 256, MOST_PATCHES_RUN = 100 * 1000 };

// Patches are tessellated no finer than gives this many vertices in all. Where there are many, each
// is small in the picture, and a coarse one covers nearly the same pixels.
static const double PATCH_WORK = 6e6;

typedef struct {
    hh_draw draw;
    // Clip space sheared so that the pointer lies at x = y = 0, and scaled so that x / w and y / w
    // are in pixels.
    mat4 from_clip;
    float reach; // Points and lines are too thin to hit, so the nearest within this is taken.
} Pointer;

// The depth at which the triangle covers the pointer, or infinity.
static float depth_of_hit(vec4 corners[3]) {
    vec3 x, y, z, w, weights;
    for (int i = 0; i < 3; i++) {
        x[i] = corners[i][0];
        y[i] = corners[i][1];
        z[i] = corners[i][2];
        w[i] = corners[i][3];
    }
    // The blend of the corners at which both x and y vanish.
    glm_vec3_cross(x, y, weights);
    glm_vec3_divs(weights, weights[0] + weights[1] + weights[2], weights);
    float eye_w = glm_vec3_dot(weights, w), depth = glm_vec3_dot(weights, z) / eye_w;
    return glm_vec3_min(weights) >= 0 && eye_w > 0 && depth >= -1 ? depth : INFINITY;
}

// In pixels, from the pointer to a segment, whose ends may be one point. Infinity behind the eye.
static float distance_to(const vec4 from, const vec4 to) {
    if (from[3] <= 0 || to[3] <= 0) return INFINITY;
    vec3 nearest = {from[0] / from[3], from[1] / from[3]}, along;
    glm_vec3_sub((vec3){to[0] / to[3], to[1] / to[3]}, nearest, along);
    float length_squared = glm_vec3_norm2(along);
    if (length_squared > 0)
        glm_vec3_muladds(along, glm_clamp_zo(-glm_vec3_dot(nearest, along) / length_squared),
                         nearest);
    return glm_vec3_norm(nearest);
}

// The lowest score wins, and infinity is a miss. The corners are in the pointer's space.
static float score_of(const Pointer *pointer, hh_topology shape, vec4 corners[3]) {
    if (shape == HH_TRIANGLES) return depth_of_hit(corners);
    float distance = distance_to(corners[0], corners[hh_corners(shape) - 1]);
    return distance < pointer->reach ? distance : INFINITY;
}

// Inputs that lie where the mesh has them

// For each vertex, whether it lies to the right of the pointer. NULL for lack of memory.
static bool *sides_of(mat4 from_mesh, const hh_feed *feed) {
    bool *sides = malloc(feed->vertex_count + 1);
    const float *point = feed->attributes[HH_ATTRIBUTE_POSITION];
    for (size_t i = 0; sides && i < feed->vertex_count; i++, point += 3)
        sides[i] = from_mesh[0][0] * point[0] + from_mesh[1][0] * point[1] +
                       from_mesh[2][0] * point[2] + from_mesh[3][0] >
                   0;
    return sides;
}

// Nearly every triangle lies wholly to one side, which three bytes can tell.
static uint32_t next_across(const hh_feed *feed, const bool *sides, uint32_t primitive,
                            uint32_t end) {
    size_t stride = (size_t)feed->primitive.corners, step = stride / 3;
    for (const uint32_t *at = feed->indices + primitive * stride; primitive < end; at += stride) {
        if (sides[at[0]] != sides[at[step]] || sides[at[0]] != sides[at[2 * step]]) break;
        primitive++;
    }
    return primitive;
}

// So many patches are each about a pixel wide, and would take too long to run.
static bool is_scan_of_patches(const hh_draw *draw) {
    return draw->pipeline->tessellation && draw->feed.primitive.corners == 3 &&
           draw->count > MOST_PATCHES_RUN && !draw->extra_instances &&
           draw->feed.attributes[HH_ATTRIBUTE_POSITION];
}

static int pick_in_mesh(Pointer *pointer, hh_space space) {
    const hh_draw *draw = &pointer->draw;
    const hh_topology_info *topology =
        &hh_topologies[draw->pipeline->tessellation ? HH_TRIANGLES : draw->feed.primitive.kind];
    mat4 from_mesh;
    glm_mat4_mul(pointer->from_clip, space.to_clip, from_mesh);
    bool *sides = topology->shape == HH_TRIANGLES ? sides_of(from_mesh, &draw->feed) : NULL;
    float best = INFINITY;
    int picked = -1;
    for (uint32_t primitive = draw->first, end = draw->first + draw->count;; primitive++) {
        if (sides) primitive = next_across(&draw->feed, sides, primitive, end);
        if (primitive >= end) break;
        vec4 corners[3];
        for (int i = 0; i < hh_corners(topology->shape); i++) {
            glm_vec4((float *)hh_corner(draw, primitive, topology->own_corners[i]), 1, corners[i]);
            glm_mat4_mulv(from_mesh, corners[i], corners[i]);
        }
        float score = score_of(pointer, topology->shape, corners);
        if (score < best) {
            best = score;
            picked = (int)primitive;
        }
    }
    free(sides);
    return picked;
}

// Any others, by what they draw

typedef struct {
    Pointer *pointer;
    float best;
} Search;

static bool search_chunk(void *context, const hh_chunk *chunk) {
    Search *search = context;
    const hh_draw *draw = &search->pointer->draw;
    hh_primitive output = hh_output_primitive(draw);
    size_t words = (size_t)draw->pipeline->columns.count;
    for (const uint32_t *at = chunk->indices; at < chunk->indices + chunk->index_count;
         at += output.corners) {
        vec4 clips[3], corners[3];
        for (int i = 0; i < output.corners; i++) {
            memcpy(clips[i], chunk->vertices + at[i] * words, sizeof(vec4));
            glm_mat4_mulv(search->pointer->from_clip, clips[i], corners[i]);
        }
        float score = score_of(search->pointer, output.kind, corners);
        if (score < search->best && !hh_is_culled(draw, clips)) search->best = score;
    }
    return true;
}

static float best_score(Pointer *pointer, uint32_t first, uint32_t count) {
    hh_arena scratch = {0};
    hh_draw part = pointer->draw;
    part.first = first;
    part.count = count;
    Search search = {pointer, INFINITY};
    hh_expand(&part, &(hh_sink){search_chunk, &search}, &(hh_counts){0},
              &(hh_diagnostics){.arena = &scratch});
    hh_arena_free(&scratch);
    return search.best;
}

// A chunk does not say which input made what, so the best window is halved until one is left.
static int pick_in_output(Pointer *pointer) {
    const hh_draw *draw = &pointer->draw;
    uint32_t total = draw->count < MOST_RUN ? draw->count : MOST_RUN, window = total / WINDOWS + 1;
    uint32_t first = 0, count = 0;
    float best = INFINITY;
    for (uint32_t done = 0; done < total; done += window) {
        uint32_t size = total - done < window ? total - done : window;
        float score = best_score(pointer, draw->first + done, size);
        if (score >= best) continue;
        best = score;
        first = draw->first + done;
        count = size;
    }
    while (count > 1) {
        uint32_t half = count / 2;
        bool is_in_first_half = best_score(pointer, first, half) <= best;
        if (!is_in_first_half) first += half;
        count = is_in_first_half ? half : count - half;
    }
    return count ? (int)first : -1;
}

// `share` is of the work that all patches may take. The arena must outlast the draw.
static void coarsen(hh_arena *arena, hh_draw *draw, double share) {
    if (draw->pipeline->tessellation)
        *draw = hh_coarse_draw(arena, draw,
                               hh_affordable_level(draw, share * PATCH_WORK / (draw->count + 1)));
}

static bool point_at(hh_scene *scene, hh_object *object, float x, float y, Pointer *pointer) {
    hh_arena scratch = {0};
    *pointer = (Pointer){.from_clip = GLM_MAT4_IDENTITY_INIT,
                         .reach = glm_min((float)scene->width, (float)scene->height) / 12};
    bool has_draw =
        hh_object_draw(scene, object, &pointer->draw, &(hh_diagnostics){.arena = &scratch});
    hh_arena_free(&scratch);

    const hh_marks *marks = &scene->state->marks;
    if (marks->is_alone) {
        pointer->draw.first = marks->primitive;
        pointer->draw.count = 1;
    }
    for (int i = 0; i < 4; i++) {
        float *column = pointer->from_clip[i];
        hh_apply_lens(marks->lens, column);
        column[0] = (column[0] - (2 * x - 1) * column[3]) * (float)scene->width / 2;
        column[1] = (column[1] - (1 - 2 * y) * column[3]) * (float)scene->height / 2;
    }
    return has_draw;
}

int hh_scene_pick(hh_scene *scene, float x, float y) {
    Pointer pointer;
    if (!point_at(scene, scene->object, x, y, &pointer)) return -1;
    bool is_in_mesh = hh_inputs_are_in_place(&pointer.draw) || is_scan_of_patches(&pointer.draw);
    int picked = is_in_mesh ? pick_in_mesh(&pointer, hh_scene_space(scene)) : -1;
    // An object is picked by what it draws, which may lie far from its inputs.
    if (picked >= 0 || (is_in_mesh && !scene->script->file)) return picked;
    hh_arena arena = {0};
    coarsen(&arena, &pointer.draw, 1);
    picked = pick_in_output(&pointer);
    hh_arena_free(&arena);
    return picked;
}

// A line or a point right under the pointer comes before the nearest face, and any other after it.
static float rank_of(const Pointer *pointer, float score) {
    enum { CLOSE_PIXELS = 4, BEYOND_DEPTHS = 10 };
    if (hh_output_primitive(&pointer->draw).kind == HH_TRIANGLES) return score;
    return score + (score < CLOSE_PIXELS ? -BEYOND_DEPTHS : BEYOND_DEPTHS);
}

int hh_scene_pick_object(hh_scene *scene, float x, float y) {
    const hh_script *script = scene->script;
    float best = INFINITY;
    int picked = -1;
    for (int i = 0; i < script->objects.count; i++) {
        hh_object *object = &script->objects.items[i];
        Pointer pointer;
        bool is_hidden = object->is_left_out || script->passes.items[object->pass].destination ||
                         (scene->state->marks.is_alone && object != scene->object);
        if (is_hidden || !point_at(scene, object, x, y, &pointer)) continue;
        hh_arena arena = {0};
        coarsen(&arena, &pointer.draw, 1.0 / script->objects.count);
        uint32_t count = pointer.draw.count < MOST_RUN ? pointer.draw.count : MOST_RUN;
        float rank = rank_of(&pointer, best_score(&pointer, pointer.draw.first, count));
        hh_arena_free(&arena);
        if (rank < best) best = rank, picked = i;
    }
    return picked;
}
