// Triangulating faces by clipping ears, in the plane on which each face looks largest.
#include "mesh/finish.h"

typedef struct {
    double x, y;
    uint32_t indices[HH_CORNER_ATTRIBUTES];
    uint32_t previous, next;
    bool is_clipped, is_ear;
} Corner;

typedef struct {
    hh_draft *draft;
    hh_polygon polygon;
    HH_ARRAY(Corner) corners;
    HH_ARRAY(uint32_t) dents; // The corners that are not convex: only they can lie inside an ear.
    double least_turn;        // A smaller one is rounding.
    uint32_t written;
} Clipper;

// Where the fan holds the polygon's corner `i`.
static uint32_t fan_corner(hh_polygon polygon, uint32_t i) {
    return polygon.first_corner + (i < 2 ? i : 3 * (i - 2) + 2);
}

static hh_vector position(const hh_draft *draft, hh_polygon polygon, uint32_t i) {
    return hh_vertex_position(draft->mesh, draft->corners.items[fan_corner(polygon, i)]);
}

static hh_vector fan_area(const hh_draft *draft, hh_polygon polygon, uint32_t i) {
    return hh_area_vector(position(draft, polygon, 0), position(draft, polygon, i - 1),
                          position(draft, polygon, i));
}

// A polygon too large to clip may keep a fan whose backward triangles are only slivers.
static bool is_fan_right(const hh_draft *draft, hh_polygon polygon, hh_vector *normal) {
    *normal = (hh_vector){0};
    if (polygon.corner_count == 4 &&
        hh_dot(fan_area(draft, polygon, 2), fan_area(draft, polygon, 3)) > 0)
        return true;
    for (uint32_t i = 2; i < polygon.corner_count; i++)
        *normal = hh_add_scaled(*normal, fan_area(draft, polygon, i), 1);
    double backward = 0;
    bool are_all_forward = true;
    for (uint32_t i = 2; i < polygon.corner_count; i++) {
        double forward = hh_dot(fan_area(draft, polygon, i), *normal);
        are_all_forward &= forward > 0;
        if (forward < 0) backward -= forward;
    }
    return are_all_forward || (polygon.corner_count > HH_MAX_CONCAVE_CORNERS &&
                               backward <= 1e-6 * hh_dot(*normal, *normal));
}

// The corners' indices of one attribute, or NULL if the draft has none as far as this polygon.
static uint32_t *indices_of(const Clipper *clipper, int attribute) {
    if (attribute == HH_ATTRIBUTE_POSITION) return clipper->draft->corners.items;
    const hh_channel *channel = &clipper->draft->channels[attribute];
    return channel->indices.count > clipper->polygon.first_corner ? channel->indices.items : NULL;
}

static double turn(const Corner *a, const Corner *b, const Corner *c) {
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static bool is_convex(const Clipper *clipper, const Corner *corner) {
    const Corner *corners = clipper->corners.items;
    return turn(&corners[corner->previous], corner, &corners[corner->next]) > clipper->least_turn;
}

static bool coincide(const Corner *a, const Corner *b) {
    return a->x == b->x && a->y == b->y;
}

static void test_ear(Clipper *clipper, Corner *b) {
    const Corner *corners = clipper->corners.items;
    const Corner *a = &corners[b->previous], *c = &corners[b->next];
    b->is_ear = is_convex(clipper, b);
    for (uint32_t i = 0; b->is_ear && i < clipper->dents.count; i++) {
        const Corner *dent = &corners[clipper->dents.items[i]];
        // A face with a hole passes twice through each end of its bridge.
        b->is_ear = turn(c, a, dent) < -clipper->least_turn || turn(a, b, dent) < 0 ||
                    turn(b, c, dent) < 0 || dent->is_clipped || coincide(dent, a) ||
                    coincide(dent, b) || coincide(dent, c);
    }
}

static void flatten(Clipper *clipper, hh_vector normal) {
    const hh_draft *draft = clipper->draft;
    hh_polygon polygon = clipper->polygon;
    const double along[3] = {normal.x, normal.y, normal.z};
    int axis = fabs(along[0]) > fabs(along[1]) ? 0 : 1;
    if (fabs(along[2]) >= fabs(along[axis])) axis = 2;

    uint32_t count = polygon.corner_count;
    for (uint32_t i = 0; i < count; i++) {
        hh_vector offset = hh_subtract(position(draft, polygon, i), position(draft, polygon, 0));
        const double xyz[3] = {offset.x, offset.y, offset.z};
        Corner *corner = &clipper->corners.items[i];
        *corner = (Corner){.x = along[axis] < 0 ? -xyz[(axis + 1) % 3] : xyz[(axis + 1) % 3],
                           .y = xyz[(axis + 2) % 3],
                           .previous = (i + count - 1) % count,
                           .next = (i + 1) % count};
        for (int attribute = 0; attribute < HH_CORNER_ATTRIBUTES; attribute++) {
            const uint32_t *indices = indices_of(clipper, attribute);
            if (indices) corner->indices[attribute] = indices[fan_corner(polygon, i)];
        }
    }
    clipper->least_turn = 1e-6 * fabs(along[axis]) / count / count;
    clipper->dents.count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!is_convex(clipper, &clipper->corners.items[i]))
            clipper->dents.items[clipper->dents.count++] = i;
    for (uint32_t i = 0; i < count; i++) test_ear(clipper, &clipper->corners.items[i]);
}

static void clip(Clipper *clipper, Corner *ear) {
    Corner *before = &clipper->corners.items[ear->previous];
    Corner *after = &clipper->corners.items[ear->next];
    for (int attribute = 0; attribute < HH_CORNER_ATTRIBUTES; attribute++) {
        uint32_t *indices = indices_of(clipper, attribute);
        if (!indices) continue;
        indices[clipper->written] = before->indices[attribute];
        indices[clipper->written + 1] = ear->indices[attribute];
        indices[clipper->written + 2] = after->indices[attribute];
    }
    clipper->written += 3;
    ear->is_clipped = true;
    before->next = ear->next;
    after->previous = ear->previous;
    test_ear(clipper, before);
    test_ear(clipper, after);
}

// A face that crosses itself or has no area may run out of ears. Its flattest corner goes next, so
// that it still gives two triangles fewer than it has corners, and adds the least area.
static Corner *next_ear(const Clipper *clipper, Corner *start) {
    Corner *corners = clipper->corners.items, *corner = start, *flattest = start;
    double least = INFINITY;
    do {
        if (corner->is_ear) return corner;
        double size = fabs(turn(&corners[corner->previous], corner, &corners[corner->next]));
        if (size < least) {
            least = size;
            flattest = corner;
        }
        corner = &corners[corner->next];
    } while (corner != start);
    return flattest;
}

static bool triangulate(Clipper *clipper, hh_vector normal) {
    hh_draft *draft = clipper->draft;
    uint32_t count = clipper->polygon.corner_count;
    if (count > HH_MAX_CONCAVE_CORNERS)
        return hh_draft_fail(draft,
                             "a concave face has %u corners, and the limit is %d; "
                             "triangulate it before export",
                             count, HH_MAX_CONCAVE_CORNERS);
    if (!HH_RESERVE(draft, clipper->corners, count) || !HH_RESERVE(draft, clipper->dents, count))
        return false;
    flatten(clipper, normal);
    clipper->written = clipper->polygon.first_corner;
    for (Corner *corner = &clipper->corners.items[1]; count >= 3; count--) {
        corner = next_ear(clipper, corner);
        clip(clipper, corner);
        corner = &clipper->corners.items[corner->next];
    }
    return true;
}

bool hh_finish_polygons(hh_draft *draft) {
    Clipper clipper = {.draft = draft};
    for (uint32_t i = 0; i < draft->polygons.count; i++) {
        hh_vector normal;
        clipper.polygon = draft->polygons.items[i];
        if (!is_fan_right(draft, clipper.polygon, &normal) && !triangulate(&clipper, normal)) break;
    }
    free(clipper.corners.items);
    free(clipper.dents.items);
    HH_DISCARD(draft->polygons);
    return !draft->has_failed;
}
