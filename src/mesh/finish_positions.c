#include "mesh/finish.h"

#include <string.h>

// Within this many sizes of the origin, floats resolve a mesh to a few millionths of its size.
enum { NEAR_THE_ORIGIN = 32 };

static bool is_stray(const hh_draft *draft, uint32_t point) {
    return point != HH_NO_INDEX && !hh_is_finite_point(draft->points.items + (size_t)3 * point);
}

static bool refuse_strays_among(hh_draft *draft, const uint32_t *points, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (!is_stray(draft, points[i])) continue;
        const hh_stray *stray = draft->strays.items;
        while (stray->point != points[i]) stray++;
        return hh_draft_fail_at(draft, stray->place,
                                "a position is not finite, and a face or a line uses it");
    }
    return true;
}

static bool remove_strays_from_cloud(hh_draft *draft) {
    uint32_t count = hh_draft_point_count(draft), kept = count - draft->strays.count;
    for (int i = HH_ATTRIBUTE_NORMAL; i < HH_ATTRIBUTE_COUNT; i++) {
        hh_channel *channel = &draft->channels[i];
        uint32_t width = (uint32_t)hh_attribute_width(i);
        if (!channel->values.count) continue;
        if (!HH_PAD(draft, channel->values, count * width)) return false;
        for (uint32_t from = 0, to = 0; from < count * width; from++)
            if (!is_stray(draft, from / width))
                channel->values.items[to++] = channel->values.items[from];
        channel->values.count = kept * width;
    }
    double(*points)[3] = (double(*)[3])draft->points.items;
    for (uint32_t from = 0, to = 0; from < count; from++)
        if (!is_stray(draft, from)) memmove(points[to++], points[from], sizeof *points);
    draft->points.count = 3 * kept;
    return true;
}

// Scanners write NaN where they saw nothing. In a surface such a point must keep its index, so it
// is moved onto another point, and welded away.
static bool settle_strays(hh_draft *draft) {
    if (!refuse_strays_among(draft, draft->corners.items, draft->corners.count) ||
        !refuse_strays_among(draft, draft->polylines.items, draft->polylines.count))
        return false;
    hh_draft_warn(draft, "vertices left out because their position is not finite: %u",
                  draft->strays.count);
    if (!draft->corners.count && !draft->polylines.count) return remove_strays_from_cloud(draft);
    double(*points)[3] = (double(*)[3])draft->points.items;
    uint32_t refuge = draft->corners.count ? draft->corners.items[0] : draft->polylines.items[0];
    for (uint32_t i = 0; i < draft->strays.count; i++)
        memcpy(points[draft->strays.items[i].point], points[refuge], sizeof *points);
    return true;
}

static void stand_directions_upright(hh_draft *draft, hh_attribute attribute, int up) {
    hh_channel *channel = &draft->channels[attribute];
    for (uint32_t i = 0; i < channel->values.count; i += (uint32_t)hh_attribute_width(attribute)) {
        float *direction = channel->values.items + i, height = direction[up];
        if (hh_is_missing(direction)) continue;
        direction[up] = 0 - direction[1];
        direction[1] = height;
    }
}

// A quarter turn, which hh_mesh_point_to_file undoes.
static void stand_upright(hh_draft *draft) {
    int up = draft->options.up == HH_Z_UP ? 2 : 0;
    for (uint32_t i = 0; i < draft->points.count; i += 3) {
        double *point = draft->points.items + i, height = point[up];
        point[up] = 0 - point[1];
        point[1] = height;
    }
    stand_directions_upright(draft, HH_ATTRIBUTE_NORMAL, up);
    stand_directions_upright(draft, HH_ATTRIBUTE_TANGENT, up);
}

static void find_centre(const hh_draft *draft, hh_mesh_summary *summary) {
    double low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < draft->points.count; i += 3) {
        for (uint32_t axis = 0; axis < 3; axis++) {
            double value = draft->points.items[i + axis];
            low[axis] = value < low[axis] ? value : low[axis];
            high[axis] = value > high[axis] ? value : high[axis];
        }
    }
    double size = hh_length((hh_vector){high[0] - low[0], high[1] - low[1], high[2] - low[2]});
    for (int axis = 0; axis < 3; axis++) {
        double centre = (low[axis] + high[axis]) / 2;
        // An origin that is itself a float keeps the floats of a binary file exact.
        if (fabs(centre) > NEAR_THE_ORIGIN * size) summary->origin[axis] = (float)centre;
        summary->centre[axis] = centre - summary->origin[axis];
    }
}

bool hh_finish_positions(hh_draft *draft) {
    HH_DISCARD(draft->point_table);
    HH_DISCARD(draft->face);
    if (draft->strays.count && !settle_strays(draft)) return false;
    if (!draft->points.count) return hh_draft_fail(draft, "the file holds no vertices");
    if (draft->options.up != HH_Y_UP) stand_upright(draft);

    hh_mesh *mesh = draft->mesh = calloc(1, sizeof *mesh);
    float *positions = mesh ? malloc(draft->points.count * sizeof *positions) : NULL;
    if (!positions) return hh_draft_lacks_memory(draft);
    mesh->attributes[HH_ATTRIBUTE_POSITION] = positions;
    hh_mesh_summary *summary = &mesh->summary;
    *summary = (hh_mesh_summary){.up = draft->options.up, .vertex_count = draft->points.count / 3};
    find_centre(draft, summary);

    hh_vector centre = {summary->centre[0], summary->centre[1], summary->centre[2]};
    double farthest = 0;
    for (uint32_t i = 0; i < draft->points.count; i += 3) {
        for (uint32_t axis = 0; axis < 3; axis++)
            positions[i + axis] = (float)(draft->points.items[i + axis] - summary->origin[axis]);
        hh_vector offset = hh_subtract(hh_load(positions + i), centre);
        if (hh_dot(offset, offset) > farthest) farthest = hh_dot(offset, offset);
    }
    summary->radius = farthest > 0 ? sqrt(farthest) : 1;
    HH_DISCARD(draft->points);
    return true;
}

bool hh_finish_topology(hh_draft *draft) {
    hh_mesh *mesh = draft->mesh;
    uint32_t count = mesh->summary.vertex_count;
    mesh->triangles = draft->corners.items;
    mesh->summary.triangle_count = draft->corners.count / 3;
    mesh->polylines = draft->polylines.items;
    mesh->summary.polyline_length = draft->polylines.count;
    draft->corners.items = draft->polylines.items = NULL;

    if (!(mesh->welded = malloc(count * sizeof *mesh->welded))) return hh_draft_lacks_memory(draft);
    if (mesh->summary.triangle_count)
        return HH_PAD(draft, draft->point_table, 1U << hh_weld_table_bits(mesh));
    for (uint32_t vertex = 0; vertex < count; vertex++) mesh->welded[vertex] = vertex;
    return true;
}

bool hh_finish_welding(hh_draft *draft) {
    if (!draft->point_table.count) return true;
    hh_slice slice = hh_next_slice(draft, draft->mesh->summary.vertex_count);
    hh_weld(draft->mesh, draft->point_table.items, slice.first, slice.end);
    if (!draft->cursor) HH_DISCARD(draft->point_table);
    return true;
}
