// Parts of a scene, as glTF and Assimp give them: arrays, a draw mode and a node's matrix.
#include "mesh/fill.h"
#include "mesh/vector.h"

// A browser swaps in optimised code only between calls, so a large part takes many calls of these.
#define FOR_A_BATCH __attribute__((noinline)) static
enum { BATCH = 4096 };

static uint32_t end_of_batch(uint32_t first, uint32_t count) {
    return count - first > BATCH ? first + BATCH : count;
}

static hh_vector combine(const hh_vector columns[3], hh_vector weights, hh_vector sum) {
    sum = hh_add_scaled(sum, columns[0], weights.x);
    sum = hh_add_scaled(sum, columns[1], weights.y);
    return hh_add_scaled(sum, columns[2], weights.z);
}

typedef struct {
    hh_vector axes[3], offset;
    hh_vector normal_axes[3]; // The inverse transpose, but for a positive factor.
    bool mirrors;
} Transform;

static Transform transform_of(const hh_matrix *matrix) {
    const double *m = matrix->cells;
    Transform transform = {.axes = {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}},
                           .offset = {m[12], m[13], m[14]}};
    const hh_vector *axes = transform.axes;
    transform.mirrors = hh_dot(axes[0], hh_cross(axes[1], axes[2])) < 0;
    for (int i = 0; i < 3; i++)
        transform.normal_axes[i] =
            hh_scale(hh_cross(axes[(i + 1) % 3], axes[(i + 2) % 3]), transform.mirrors ? -1 : 1);
    return transform;
}

// Quantised weights seldom add up to exactly 1.
static Transform transform_at(const hh_part *part, size_t vertex) {
    hh_matrix sum = {0};
    double total = 0;
    for (size_t i = 0; i < part->influences_per_vertex; i++) {
        hh_influence influence = part->influences[vertex * part->influences_per_vertex + i];
        for (int k = 0; influence.weight > 0 && k < 16; k++)
            sum.cells[k] += influence.weight * influence.joint->cells[k];
        total += influence.weight;
    }
    for (int k = 0; total > 0 && k < 16; k++) sum.cells[k] /= total;
    return transform_of(total > 0 ? &sum : &part->matrix);
}

// Leaves colours and texture coordinates as they are.
static void transform_value(const Transform *transform, hh_attribute attribute, double value[4]) {
    hh_vector v = {value[0], value[1], value[2]};
    if (attribute == HH_ATTRIBUTE_POSITION) v = combine(transform->axes, v, transform->offset);
    if (attribute == HH_ATTRIBUTE_NORMAL || attribute == HH_ATTRIBUTE_TANGENT) {
        bool is_normal = attribute == HH_ATTRIBUTE_NORMAL;
        v = combine(is_normal ? transform->normal_axes : transform->axes, v, (hh_vector){0});
        if (hh_dot(v, v) > 0) v = hh_unit(v);
        value[3] = (value[3] < 0) != transform->mirrors ? -1 : 1;
    }
    value[0] = v.x;
    value[1] = v.y;
    value[2] = v.z;
}

static bool add_vertex(hh_draft *draft, const hh_part *part, const Transform *transform,
                       size_t vertex) {
    for (hh_attribute attribute = 0; attribute < HH_ATTRIBUTE_COUNT; attribute++) {
        if (!part->attributes[attribute]) continue;
        // A tangent is right only beside the normal that it was made for.
        if (attribute == HH_ATTRIBUTE_TANGENT &&
            (!part->attributes[HH_ATTRIBUTE_NORMAL] || draft->options.normals != HH_NORMALS_AUTO))
            continue;
        size_t width = (size_t)hh_attribute_width(attribute);
        double value[4] = {0};
        for (size_t i = 0; i < width; i++)
            value[i] = part->attributes[attribute][vertex * width + i];
        transform_value(transform, attribute, value);
        if (!(attribute == HH_ATTRIBUTE_POSITION ? hh_draft_add_point(draft, value)
                                                 : hh_draft_set_value(draft, attribute, value)))
            return false;
    }
    return true;
}

FOR_A_BATCH bool add_vertices(hh_draft *draft, const hh_part *part, uint32_t first) {
    Transform transform = transform_at(part, first);
    for (uint32_t vertex = first; vertex < end_of_batch(first, part->vertex_count); vertex++) {
        if (part->influences) transform = transform_at(part, vertex);
        if (!add_vertex(draft, part, &transform, vertex)) return false;
    }
    return true;
}

FOR_A_BATCH bool check_indices(hh_draft *draft, const hh_part *part, uint32_t first) {
    for (uint32_t i = first; i < end_of_batch(first, part->index_count); i++)
        if (part->indices[i] >= part->vertex_count)
            return hh_draft_fail(draft,
                                 "vertex index %u is out of range: its primitive has %u, "
                                 "counted from 0",
                                 part->indices[i], part->vertex_count);
    return true;
}

static uint32_t element_count(const hh_part *part) {
    return part->indices ? part->index_count : part->vertex_count;
}

// The part's vertices are the draft's newest points.
static uint32_t point_at(const hh_draft *draft, const hh_part *part, uint32_t i) {
    return hh_draft_point_count(draft) - part->vertex_count +
           (part->indices ? part->indices[i] : i);
}

static bool add_lines(hh_draft *draft, const hh_part *part) {
    uint32_t count = element_count(part), end = count + (part->mode == HH_PART_LINE_LOOP);
    for (uint32_t i = 1; i < end && count > 1; i += part->mode == HH_PART_LINES ? 2 : 1)
        if (!hh_draft_add_segment(draft, point_at(draft, part, i - 1),
                                  point_at(draft, part, i % count), true))
            return false;
    return true;
}

static uint32_t triangle_count(const hh_part *part) {
    uint32_t count = element_count(part);
    if (part->mode < HH_PART_TRIANGLES || part->mode == HH_PART_FACES || count < 3) return 0;
    return part->mode == HH_PART_TRIANGLES ? count / 3 : count - 2;
}

// There must be room for them.
FOR_A_BATCH void add_triangles(hh_draft *draft, const hh_part *part, bool mirrors, uint32_t first) {
    uint32_t end = end_of_batch(first, triangle_count(part));
    uint32_t *restrict corners = draft->corners.items + draft->corners.count;
    for (uint32_t i = first; i < end; i++, corners += 3) {
        uint32_t start = part->mode == HH_PART_TRIANGLES ? 3 * i : i;
        bool is_reversed = mirrors != (part->mode == HH_PART_TRIANGLE_STRIP && i % 2);
        corners[0] = point_at(draft, part, part->mode == HH_PART_TRIANGLE_FAN ? 0 : start);
        corners[1 + is_reversed] = point_at(draft, part, start + 1);
        corners[2 - is_reversed] = point_at(draft, part, start + 2);
    }
    draft->corners.count += 3 * (end - first);
}

static bool add_faces(hh_draft *draft, const hh_part *part, bool mirrors) {
    const uint32_t *sizes = part->face_sizes;
    for (uint32_t first = 0; first < part->index_count; first += *sizes++) {
        for (uint32_t i = 0; i < *sizes; i++) {
            uint32_t corner = first + (mirrors && *sizes > 2 && i ? *sizes - i : i);
            if (!hh_draft_add_plain_corner(draft, point_at(draft, part, corner))) return false;
        }
        if (!hh_draft_add_face_or_segment(draft)) return false;
    }
    return true;
}

bool hh_draft_add_part(hh_draft *draft, const hh_part *part) {
    if (draft->has_failed) return false;
    if (!hh_draft_check_size(draft, (double)hh_draft_point_count(draft) + part->vertex_count,
                             draft->corners.count / 3.0 + triangle_count(part)))
        return false;
    for (uint32_t first = 0; part->indices && first < part->index_count; first += BATCH)
        if (!check_indices(draft, part, first)) return false;
    if (!HH_RESERVE(draft, draft->points, 3 * part->vertex_count)) return false;
    for (uint32_t first = 0; first < part->vertex_count; first += BATCH)
        if (!add_vertices(draft, part, first)) return false;

    bool mirrors = transform_at(part, 0).mirrors;
    if (part->mode == HH_PART_FACES) return add_faces(draft, part, mirrors);
    if (part->mode < HH_PART_TRIANGLES)
        return part->mode == HH_PART_POINTS || add_lines(draft, part);
    if (!HH_RESERVE(draft, draft->corners, 3 * triangle_count(part))) return false;
    for (uint32_t first = 0; first < triangle_count(part); first += BATCH)
        add_triangles(draft, part, mirrors, first);
    return true;
}
